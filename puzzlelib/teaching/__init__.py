"""For lecturers: homework, graded notebooks and printing."""
