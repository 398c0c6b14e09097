from puzzlelib.course import progress, record
from puzzlelib.course.lessons import LESSONS, lesson_named


def test_progress_says_where_to_go_on():
    def after(*names):
        for name in names:
            record.add(name)
        return progress()._repr_html_().partition("</p>")[0]

    assert "Go on" not in after("99-of-a-later-release")
    second = list(lesson_named("inversions").exercises)
    assert f'exercise 3 of <a href="{lesson_named("inversions").notebook}">' in after(second[1])
    assert f'exercise 1 of <a href="{LESSONS[4].notebook}">' in after(*second)
    assert "Run All Cells first" in after(), "in a new kernel, the exercise alone is a NameError"
    everything = list(progress())
    assert f'exercise 1 of <a href="{LESSONS[0].notebook}">' in after(*everything[1:])
    assert "the whole course" in after(*everything)
