"""edgeear models"""

from dataclasses import asdict

import click

from edgeear.commands import options
from edgeear.commands.output import figure, show_json, show_table


@click.command()
@options.as_json
def models(as_json: bool) -> None:
    """List the networks, and which of them ship with weights."""
    from edgeear.inventory import list_models

    listings = list_models()
    if as_json:
        show_json([asdict(listing) for listing in listings])
        return
    show_table(
        ["name", "kind", "parameters (M)", "GFLOPs", "at", "weights"],
        (
            [
                model.name,
                model.kind,
                figure(model.parameters / 1e6, 2),
                figure(model.gflops, 2),
                "{}x{}".format(*model.size),
                "shipped" if model.weights else "-",
            ]
            for model in listings
        ),
    )
