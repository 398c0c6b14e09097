"""How our objects meet a notebook: with a picture, and with Tab offering public names only."""

from typing import Any, ClassVar


class Public:
    """An object whose other members are for the library, and may change."""

    __slots__ = ()
    public_names: ClassVar[str] = ""  # with spaces between; a subclass adds its own

    def __dir__(self) -> list[str]:
        lists = (vars(kind).get("public_names", "") for kind in type(self).__mro__)
        return sorted(" ".join(lists).split())


class Pictured(Public):
    __slots__ = ()

    def _still(self) -> Any:
        """A drawing.picture.Picture, for a notebook to show and for `save` to print."""
        raise NotImplementedError

    def _repr_html_(self) -> str | None:
        return self._still()._repr_html_() or None  # Jupyter then shows the repr
