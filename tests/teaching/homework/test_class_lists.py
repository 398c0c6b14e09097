"""No student is dropped, and no other row becomes one unseen."""

import pytest

import puzzlelib as pz
from puzzlelib.teaching.homework.roster import read_class_list

BOTH = ["Anna Nowak (400101)", "Li Sum (400102)"]
SURNAME_FIRST = ["Nowak, Anna (400101)", "Sum, Li (400102)"]
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Nowak, Anna",31,400101,anowak,A,7.00
"Sum, Li",32,400102,lsum,A,
"Student, Test",33,,0a1b2c3d,A,
"""
LISTS = {
    "Canvas": (CANVAS, SURNAME_FIRST, [2, 3, 6]),
    "Canvas, with names apart": (
        "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,,\n"
        "Nowak,Anna,31,400101,an,A\nSum,Li,32,400102,ls,A\nStudent,Test,33,,0a1b,A\n",
        BOTH,
        [2, 5],
    ),
    "Moodle's grades": (
        '"First name","Last name","ID number",Institution,Department,"Email address"\n'
        "Anna,Nowak,400101,,,a@example.org\nLi,Sum,,,,l@example.org\n",
        ["Anna Nowak (400101)", "Li Sum (l@example.org)"],
        [],
    ),
    "Moodle's worksheet": (
        'Identifier,"Full name","Email address",Status\n"Participant 7","Li Sum",l@example.org,\n',
        ["Li Sum (l@example.org)"],
        [],
    ),
    "Moodle's participants": (
        "First name / Last name\tEmail address\tRoles\nAnna Nowak\ta@example.org\tStudent\n"
        "Jan Lis\tj@example.org\tTeacher\nLi Sum\tl@example.org\tStudent, Teacher\n",
        ["Anna Nowak (a@example.org)", "Li Sum (l@example.org)"],
        [3],
    ),
    "Moodle in Polish": ("Imię,Nazwisko,Numer ID\nAnna,Nowak,400101\nLi,Sum,400102", BOTH, []),
    "Brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
        "#400101,#an,Nowak,Anna,#\n#400102,#ls,Sum,Li,#\n",
        BOTH,
        [],
    ),
    "Blackboard": (
        "Last Name\tFirst Name\tUsername\tStudent ID\nNowak\tAnna\tan\t400101\n"
        "Sum\tLi\tls\t400102\nLis_PreviewUser\tJan\tjl_previewuser\t\n",
        BOTH,
        [4],
    ),
    "USOS": (
        "nazwisko;imie;imie2;skreslony;indeks\nNowak;Anna;Ewa;0;400101\nSum;Li;;0;400102\n",
        BOTH,
        [],
    ),
    "a Polish register": (
        "Lp.;Nazwisko i imiona;Nr albumu\n1;Nowak, Anna;400101\n2;Sum, Li;400102\nRazem;;2\n",
        SURNAME_FIRST,
        [4],
    ),
    "summaries": (
        "Algebra\nName,ID,Quiz\nDate,,2 Nov\nPoints,,10\nAnna Nowak,400101,7\nLi Sum,400102,9\n"
        "Class average,,8\nSum,,16\nTotal: 2,,\n",
        BOTH,
        [1, 3, 4, 7, 8, 9],
    ),
    "people called as summaries are": (
        "Surname,ID\nSum,400101\nDate,400102\nMax,\nLis,400103\nSum,16\n",
        ["Sum (400101)", "Date (400102)", "Max", "Lis (400103)"],
        [6],
    ),
    "Sum, first in its row": (
        "Last name,First name\nSum,Li\nCount,Al\n",
        ["Li Sum", "Al Count"],
        [],
    ),
    "bare names": ("Max\nSum\nDate: 2 Nov\nLi Sum\nTotal\n", ["Max", "Sum", "Li Sum"], [3, 5]),
    "a surname within a name": (
        "Name,Surname\nMartina,Martin\nLi,Li\nAnna Maria,Maria\n",
        ["Martina Martin", "Li Li", "Anna Maria Maria"],
        [],
    ),
    "whole names beside surnames": ("Name,Surname\nLi Sum,Sum\n", ["Li Sum"], []),
    "two lists": ("Name,ID\nAnna Nowak,400101\nID,Name\n400102,Li Sum\n", BOTH, [3]),
    "a note of several lines": (
        'Name,ID,Note\nAnna Nowak,400101,"late,\nill\nexcused"\nLi Sum,400102,\n',
        BOTH,
        [],
    ),
}


def saved(tmp_path, text):
    (tmp_path / "class.csv").write_text(text, "utf-8")
    return tmp_path / "class.csv"


@pytest.mark.parametrize("layout", LISTS)
def test_every_row_is_a_student_or_is_reported(tmp_path, layout):
    text, students, skipped = LISTS[layout]
    found = read_class_list(saved(tmp_path, text))
    assert list(map(str, found.students)) == students
    assert [row.line for row, _ in found.skipped] == skipped


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,ID,Name,ID\nAnna Nowak,1,Li Sum,2\n", "two columns of names"),
        ("Anna Nowak,Li Sum\nJan Lis,Ola Kos\n", "Line 1.*more than a name"),
        ("Anna Nowak,400101\nName,ID\nLi Sum,400102\n", "Line 1.*above the heading"),
        ('Name,ID\n"Anna Nowak,400101\nLi Sum",400102\nAl Kos,400103', "never closed"),
        ('Name,ID,Note\nAnna,1,"ill\nLi,2,\nJan,3,late"\n', "never closed"),
        ("No,Name,ID\n1,Anna Nowak,400101\nLi Sum,,\n", "Line 3 has no name"),
        ("Who\tRank\nAnna Nowak\tStudent\tA\nLi Sum\tStudent\tB\n", "no heading"),
    ],
)
def test_a_list_that_could_lose_a_student_is_refused(tmp_path, text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        read_class_list(saved(tmp_path, text))


def test_make_says_who_was_read_and_what_was_skipped(tmp_path, capsys):
    pz.homework.make(saved(tmp_path, CANVAS), tmp_path / "set", seed=1)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.splitlines() == [
        "Read 2 students:",
        *(f"  {student}" for student in SURNAME_FIRST),
        "Skipped 3 rows:",
        "  Line 2, 'Manual Posting': a summary",
        "  Line 3, 'Points Possible 10': a summary",
        "  Line 6, 'Student, Test 33 0a1b2c3d A': the platform's test student",
    ]
