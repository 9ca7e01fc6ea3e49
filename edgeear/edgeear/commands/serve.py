"""edgeear serve"""

from pathlib import Path

import click
import cv2

from edgeear.commands import options


@click.command()
@click.argument("site", type=options.PATH, metavar="SITE.toml")
@click.option("--check", is_flag=True, help="Only check the file's keys and values.")
def serve(site: Path, check: bool) -> None:
    """Count the visitors on a site's cameras, and deliver the events."""
    from edgeear import serving

    settings = serving.read_site(site)
    if check:
        click.echo(f"{len(settings.cameras)} cameras, and nothing wrong", err=True)
        return
    cv2.setNumThreads(1)  # the cameras already run side by side
    serving.serve(settings)
