"""No student is dropped, and no other row becomes one unseen."""

import re

import pytest

import puzzlelib as pz

from .lecturer import sheets_in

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
    "Moodle's participants, pasted": (
        "First name / Last name\tEmail address\tRoles\nLi Sum\tl@example.org\tStudent\n",
        ["Li Sum (l@example.org)"],
        [],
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
        "Sum\tLi\tls\t400102\n",
        BOTH,
        [],
    ),
    "USOS": (
        "nazwisko;imie;imie2;skreslony;indeks\nNowak;Anna;Ewa;0;400101\nSum;Li;;0;400102\n",
        BOTH,
        [],
    ),
    "a Polish register": (
        "Lp.;Nazwisko i imiona;Nr albumu\n1;Nowak, Anna;400101\n2;Sum, Li;400102\n",
        SURNAME_FIRST,
        [],
    ),
    "a title, and Excel's habits": (
        'sep=;\nAlgebra;;\n;;\n NAME ;Id;\nAnna Nowak;="400101";\n\nLi  Sum;400102.0;\n;;\n',
        BOTH,
        [1, 2],
    ),
    "people called as summaries are": (
        "Surname,ID\nSum,1\nTotal,2\n",
        ["Sum (1)", "Total (2)"],
        [],
    ),
    "bare names": ('Max\n\nLi Sum\n"Lis, Jan"\n', ["Max", "Li Sum", "Lis, Jan"], []),
    "a name beside a surname": ("Name,Surname\nLi,Li\n", ["Li Li"], []),
    "two lists": ("Name,ID\nAnna Nowak,400101\nName,ID\nLi Sum,400102\n", BOTH, [3]),
    "a note of several lines": (
        'Name,ID,Note\nAnna Nowak,400101,"1. 4-1, 8-5,\n2. no\n3. 7, 8"\nLi Sum,400102,\n',
        BOTH,
        [],
    ),
}


@pytest.fixture
def read(tmp_path):
    def students(text, saved_as="utf-8", **options):
        (tmp_path / "class.csv").write_bytes(text.encode(saved_as))
        pz.homework.make(tmp_path / "class.csv", tmp_path / "set", 1, ["sign"], **options)
        sheets = sheets_in(tmp_path / "set/key.json")
        return [f"{sheet['name']} ({sheet['id']})".removesuffix(" ()") for sheet in sheets]

    return students


@pytest.mark.parametrize("layout", LISTS)
def test_every_row_is_a_student_or_is_reported(read, capsys, layout):
    text, students, skipped = LISTS[layout]
    assert read(text) == students
    assert re.findall(r"Line (\d+)", capsys.readouterr().err) == list(map(str, skipped))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name\n", "no students"),
        ("Name,ID\n" + "".join(f"Li,{n}\n" for n in range(2001)), "2,000 students, the limit"),
        ("Name\nAnna Lis\nanna lis\n", "Lines 2 and 3 are both"),
        ("Name,ID\nAnna,7\nJan,7\n", "Lines 2 and 3 are both '7'"),
        ("Name,ID\nAnna,7\n,8\n", "Line 3.*has no name"),
        ("Name,ID,Quiz\nAnna,7,5\nClass average,,5\n", "Line 3.*has no ID"),
        ("Name,ID\nAnna Nowak,400101\nLi Sum,400102\nRazem,2\n", "Line 4.*may be a total"),
        ("Anna Nowak\nLi Sum\nTotal\n", "Line 3.*may be a total"),
        ("Name,ID\nLis, Anna,7\n", "Line 2.*more cells"),
        ("Kto,Numer\nAnna,7\n", "'Kto' and 'Numer'.*--name-column"),
        ("Anna Nowak 400101\n", "No row has the heading"),
        ("Name,ID,Name,ID\nAnna Nowak,1,Li Sum,2\n", "two columns of names"),
        ("Anna Nowak,400101\nName,ID\nLi Sum,400102\n", "Line 1.*above the heading"),
        ("Name,ID\nAnna Nowak,400101\nID,Name\n400102,Li Sum\n", "Line 3.*another heading"),
        ("Who\tRank\nAnna Nowak\tStudent\nLi Sum\tStudent\n", "another heading"),
        ('Name\n"Anna\nJan\nOla\nEwa\n', "quotation mark"),
        ('Name,ID\n"Anna Nowak,400101\nLi Sum",400102\nAl Kos,400103', "quotation mark"),
        ('Name,ID,Note\nAnna,1,"ill\nLi,2,\nJan,3,late"\n', "quotation mark"),
    ],
    ids=lambda text: text[:30],
)
def test_a_list_that_could_lose_or_invent_a_student_is_refused(read, tmp_path, text, message):
    with pytest.raises(pz.PuzzleError, match=rf"class\.csv: .*{message}"):
        read(text)
    assert not (tmp_path / "set").exists()


@pytest.mark.parametrize(
    ("text", "encoding", "students"),
    [
        ("Name\nJosé Muñoz\nSøren Kjær", "cp1252", ["José Muñoz", "Søren Kjær"]),
        ("José Muñoz\nSøren Kjær", "cp1252", ["José Muñoz", "Søren Kjær"]),
        ("Imię;Nazwisko\nAnna;Nowak", "cp1250", ["Anna Nowak"]),
    ],
)
def test_a_code_page_is_asked_for_and_never_guessed(read, text, encoding, students):
    with pytest.raises(pz.PuzzleError, match=r"Line \d.*CSV UTF-8.*--encoding"):
        read(text, encoding)
    assert read(text, encoding, encoding=encoding) == students


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_letter_that_is_not_kept_does_no_harm(read, encoding):
    assert read("Álgebra\r\nName\tID\tNote\r\nLi\t7\tmañana\r\n", encoding) == ["Li (7)"]


def test_columns_may_be_named(read):
    text = "Kto,Name,ID,Numer\nAnna Nowak,Algebra,1,400101\nLi Sum,Algebra,1,400102"
    with pytest.raises(pz.PuzzleError, match=r"heading 'Kto' and 'Nr', and line 1 has .*'Numer'"):
        read(text, name_column="Kto", id_column="Nr")
    assert read(text, name_column="kto", id_column="Numer") == BOTH


def test_make_says_who_was_read_and_what_was_skipped(read, capsys):
    read(CANVAS)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.splitlines()[:-1] == [
        "Read 2 students:",
        *(f"  {student}" for student in SURNAME_FIRST),
        "Skipped 3 rows:",
        "  Line 2, 'Manual Posting': Canvas adds this row",
        "  Line 3, 'Points Possible 10': Canvas adds this row",
        "  Line 6, 'Student, Test 33 0a1b2c3d A': Canvas adds this row",
    ]
