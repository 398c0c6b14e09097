"""Moodle's and Canvas's downloads as they come, and the marks as each takes them back."""

import csv
import html
import io
import json
import struct
import zipfile

import pytest

import puzzlelib as pz

from .lecturer import filled_in, uploaded

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77)
    Points Possible,,,,,10.00
"Nowak, Anna",31,000101,anowak,A,7.00
"Nowak, Anna",32,000102,anowak2,A,
"Żółć, Łukasz",33,,lzolc,B,
"""
MOODLE = """"First name","Last name","ID number",Institution,"Email address"
Anna,Nowak,400101,,a@example.org
Anna,Nowak,400102,,b@example.org
Łukasz,Żółć,,,l@example.org
"""
WORKSHEET = """Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
"Participant 7","Anna Nowak",a@example.org,,,100.00,-
"Participant 8","Anna Nowak",b@example.org,,,100.00,-
"Participant 9","Łukasz Żółć",l@example.org,,,100.00,-
"""
RIGHT = "1. 3\n2. -1\n"
WRONG = "1. 4\n2. -1\n"
ONLINE = "Łukasz Żółć_9_assignsubmission_onlinetext/onlinetext.html"
UPLOADED = "Łukasz Żółć_9_assignsubmission_file/"


def zipped(contents):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def page(body):
    return f'<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{body}</body></html>'


def declaring(size):
    """A small ZIP file whose directory gives this as the unpacked size."""
    data = bytearray(zipped({"a.txt": RIGHT}))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, size)
    return bytes(data)


@pytest.fixture
def mark(tmp_path):
    def run(class_list, download, **options):
        if not (tmp_path / "set").exists():
            (tmp_path / "class.csv").write_text(class_list, "utf-8")
            asks = ["inversions board=3 1 4 2", "sign board=3 1 4 2"]
            pz.homework.make(tmp_path / "class.csv", tmp_path / "set", 1, asks)
        (tmp_path / "all.zip").write_bytes(download)
        paths = (tmp_path / name for name in ("set", "all.zip", "marks.csv"))
        rows = pz.homework.mark(*paths, **options)
        return [row["Look at"] or row["Total"] for row in rows]

    return run


def test_canvas_there_and_back(mark, tmp_path):
    title = "Week 2: is it solvable or not: Łukasz Żółć"
    download = {
        "nowakanna_LATE_32_9001_hw-1.txt": WRONG,
        "nowakanna_31_9002_hw.zip": zipped({"hw/a.txt": RIGHT, "__MACOSX/hw/._a.txt": "\0"}),
        "żółćłukasz_33_text.html": f"<head><title>{title}</title></head>\n<h1>{title}</h1>\n"
        "<div><p>1.&nbsp;3</p>\n<p>2. &minus;1</p></div>",
    }
    assert mark(CANVAS, zipped(download)) == [2, 1, 2]
    assert uploaded(tmp_path) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Puzzle homework"],
        ["Nowak, Anna", "31", "000101", "anowak", "A", "2"],
        ["Nowak, Anna", "32", "000102", "anowak2", "A", "1"],
        ["Żółć, Łukasz", "33", "none", "lzolc", "B", "2"],
    ]


@pytest.mark.parametrize("end", ["/", "_/", "_"])
def test_moodle_there_and_back(mark, tmp_path, end):
    download = {
        f"Anna Nowak_8_assignsubmission_file{end}hw.txt": WRONG,
        f"Anna Nowak_8_assignsubmission_onlinetext{end}onlinetext.html": page(""),
        f"Participant_9_assignsubmission_onlinetext{end}onlinetext.html": page("1. 3<br>2. -1"),
    }
    assert mark(WORKSHEET, zipped(download)) == ["", 1, 2]
    heading, anna, lukasz = uploaded(tmp_path)
    assert heading[:3] == ["Identifier", "Full name", "Email address"]
    assert heading[3:] == ["Maximum Grade", "Grade", "Last modified (grade)"]
    assert anna == ["Participant 8", "Anna Nowak", "b@example.org", "100", "50", ""]
    assert lukasz[3:5] == ["100", "100"]


def test_a_worksheet_whose_maximum_is_not_in_the_key_needs_out_of(mark, tmp_path, capsys):
    download = zipped({UPLOADED + "a.txt": WRONG})
    mark(WORKSHEET, download)
    key = json.loads((tmp_path / "set/key.json").read_text("utf-8"))
    for sheet in key["sheets"]:  # as release 7bba8ac wrote it
        del sheet["columns"]["Maximum Grade"]
    (tmp_path / "set/key.json").write_text(json.dumps(key))
    assert mark(WORKSHEET, download) == ["", "", 1]
    assert not (tmp_path / "marks.upload.csv").exists()
    assert "--out-of" in capsys.readouterr().err
    mark(WORKSHEET, download, out_of=15)
    assert uploaded(tmp_path)[1][3] == "7.5"


@pytest.mark.parametrize("line", ["<p>{}</p>\r\n", '<span dir="ltr">{}</span><br />'])
@pytest.mark.parametrize("name", [ONLINE, "żółćłukasz_33_text.html"])
def test_the_sheet_pasted_as_online_text_needs_no_flag(mark, tmp_path, line, name):
    mark(MOODLE, zipped({ONLINE: page("")}))
    blank = next(tmp_path.glob("set/sheets/*ukasz*.txt")).read_text("utf-8-sig")
    lines = html.escape(filled_in(blank, ["3", "-1"])).replace("  ", "&nbsp; ").split("\n")
    body = "".join(line.format(text or "&nbsp;") for text in lines) + "(-1)<sup>3</sup><img>"
    assert mark(MOODLE, zipped({name: page(body)})) == ["", "", 2]


def test_moodles_own_number_does_not_choose_between_namesakes(mark):
    assert (
        "names no one student"
        in mark(MOODLE, zipped({"Anna Nowak_400102_assignsubmission_file/a": RIGHT}))[3]
    )


def test_a_flagged_mark_is_uploaded_only_once_it_is_settled(mark, tmp_path):
    download = zipped({UPLOADED + "scan.pdf": "%PDF"})
    mark(MOODLE, download)
    assert [row[2] for row in uploaded(tmp_path)] == ["ID number"]
    rows = list(csv.reader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig"))))
    rows[3][3:5] = ["2", ""]
    with (tmp_path / "marks.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    mark(MOODLE, download)
    assert uploaded(tmp_path)[1] == ["Łukasz", "Żółć", "none", "l@example.org", "2"]


@pytest.mark.parametrize(
    "body",
    [
        "<ol><li>3</li><li><p>-1</p></li></ol>",
        '<ol start="2"><li>-1</li></ol><ol><li>3</li></ol>',
        '<p><a href="mailto:l@example.org">l@example.org</a></p><p>1. 3</p><p>2. -1</p>',
        "<pre>1. 3\n2. -1</pre>",
        "<p><b>Answer\n1:</b> 3</p><p>Answer 2: <span>-</span>1</p><style>p { top: 0 }</style>",
        "<table><tr><td>Q1</td><td>3</td></tr><tr><td>Q2:</td><td>-1</td></tr></table>",
    ],
)
def test_online_text_reads_as_it_looks(mark, body):
    assert mark(MOODLE, zipped({ONLINE: page(body)})) == ["", "", 2]


@pytest.mark.parametrize(
    ("name", "content", "flag"),
    [
        (ONLINE, page("1. <s>1</s>3<br>2. -1"), "<s>"),
        (ONLINE, page('1. 3<br>2. <i style="text-decoration: line-through">-</i>1'), "<i>"),
        (ONLINE, page('<img src="photo.jpg">'), "<img>"),
        (ONLINE, page("<ol reversed><li>3</li><li>-1</li></ol>"), "<ol>"),
        (UPLOADED + "a.zip", zipped({}), "no files"),
        (UPLOADED + "a.zip", "PK", "damaged"),
        (UPLOADED + "a.zip", declaring(3), "damaged"),
        (UPLOADED + "a.zip", declaring(11_000_000), "limit is 10 MB"),
        (UPLOADED + "a.zip", zipped({"b.zip": zipped({"c.txt": RIGHT})}), "within two others"),
        (UPLOADED + "a.zip", zipped({"old.txt": WRONG, "new.txt": RIGHT}), "several files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "zip",
)
def test_what_cannot_be_read_is_flagged_on_its_senders_row(mark, name, content, flag):
    *others, sender = mark(MOODLE, zipped({name: content}))
    assert others == ["", ""]
    assert flag in sender


@pytest.mark.parametrize(
    ("download", "message"),
    [(declaring(501_000_000), "limit is 500 MB"), (b"1. 3", "not a ZIP"), (zipped({}), "no files")],
    ids=["large", "text", "empty"],
)
def test_a_download_that_cannot_be_taken_is_refused(mark, tmp_path, download, message):
    with pytest.raises(pz.PuzzleError, match=rf"all\.zip: .*{message}"):
        mark(MOODLE, download)
    assert not (tmp_path / "marks.csv").exists()


def test_a_file_and_online_text_that_agree_need_no_flag(mark):
    assert mark(MOODLE, zipped({UPLOADED + "a.txt": RIGHT, ONLINE: page("1. 3<br>2. -1")}))[2] == 2


def test_two_downloads_in_a_folder_count_a_paper_once(mark, tmp_path):
    download = zipped({UPLOADED + "a.txt": RIGHT})
    mark(MOODLE, download)
    (tmp_path / "in").mkdir()
    for name in ("Algebra-Week 2-5531.zip", "Algebra-Week 2-5531 (1).zip"):
        (tmp_path / "in" / name).write_bytes(download)
    rows = pz.homework.mark(tmp_path / "set", tmp_path / "in", tmp_path / "marks.csv")
    assert (rows[2]["Total"], rows[2]["Look at"]) == (2, "")
