"""A trait that follows the page, and that the user may also assign to."""

from typing import Any

import traitlets


class Assigned(traitlets.TraitType):  # type: ignore[type-arg]  # Colab's traitlets is not generic
    """`widget.board = value` calls `widget._assign_board(value)`, which uses `set_trait`.

    An observer could not tell the user's assignment from the widget's own, and would miss an
    equal value.
    """

    allow_none = True
    default_value = None

    def __set__(self, widget: Any, value: Any) -> None:
        getattr(widget, f"_assign_{self.name}")(value)
