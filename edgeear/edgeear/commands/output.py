"""Printing."""

import json
from collections.abc import Iterable, Sequence

import click


def plain(text: object) -> str:
    """`text` with control characters escaped, so that a file's name cannot drive the terminal."""
    shown = str(text)
    if shown.isprintable():
        return shown
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in shown)


def show_error(error: object) -> None:
    click.echo(f"Error: {plain(error)}", err=True)


def show_json(value: object) -> None:
    click.echo(json.dumps(value))


def figure(value: float | None, digits: int = 3) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column to the left and the rest to the right. No cell is wrapped or cut."""
    cells = [[plain(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *rest in cells:
        click.echo("  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]))
