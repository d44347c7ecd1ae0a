"""What every result can be turned into: text, a page, and a pandas table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ._errors import UsageError

if TYPE_CHECKING:
    import pandas


class Views(NamedTuple):
    text: str
    #: For a notebook's output.
    element: str
    document: str


class Shown:
    """`print` shows a result as the command does, and a notebook shows its report."""

    _views: Views

    def __str__(self) -> str:
        return self._views.text.rstrip()

    def _repr_html_(self) -> str:
        return self._views.element

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def to_html(self) -> str:
        """The report, as a whole file that needs no other."""
        return self._views.document

    def to_pandas(self, table: str | None = None) -> "pandas.DataFrame":
        """The result's main table, or the one of this name. Needs pandas."""
        tables = self._tables()
        if table is not None and table not in tables:
            raise UsageError(f"there is no table `{table}`: use one of {', '.join(tables)}")
        try:
            import pandas
        except ImportError as error:
            raise UsageError("to_pandas needs pandas: run `pip install pandas`") from error
        chosen = tables[table or next(iter(tables))]
        rows = [dict(_cells(row, chosen.skips_lists)) for row in chosen.rows]
        empty = [each.name for each in fields(chosen.kind)]
        return pandas.DataFrame(rows, columns=None if rows else empty)

    def _tables(self) -> Mapping[str, "Table"]:
        """The main one first."""
        raise NotImplementedError


@dataclass(frozen=True)
class Table:
    kind: type
    #: Instances of the dataclass `kind`.
    rows: Iterable[Any]
    skips_lists: bool = False


def _cells(row: Any, skips_lists: bool, within: str = "") -> Iterable[tuple[str, object]]:
    """A field `reward` with fields of its own becomes `reward`, `reward_low` and `reward_high`."""
    for each in fields(row):
        value = getattr(row, each.name)
        name = within if each.name == "mean" else f"{within}_{each.name}".lstrip("_")
        if is_dataclass(value):
            yield from _cells(value, skips_lists, name)
        elif not (each.name.startswith("_") or skips_lists and isinstance(value, list)):
            yield name, value


def known(kind: type, values: Mapping[str, Any]) -> dict[str, Any]:
    """Those of `values` that are fields of the dataclass `kind`."""
    return {each.name: values[each.name] for each in fields(kind)}


def built(kind: type, values: Mapping[str, Any], inner: type) -> Any:
    """The dataclass `kind`, with each of its mappings made into the dataclass `inner`."""
    own = known(kind, values).items()
    return kind(**{k: inner(**known(inner, v)) if isinstance(v, dict) else v for k, v in own})
