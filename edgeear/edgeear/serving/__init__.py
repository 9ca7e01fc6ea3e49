"""`edgeear serve`: watches a site's cameras and delivers their events. Needs the serve extra."""

from edgeear.serving.service import serve
from edgeear.serving.site_file import Site, SiteError, read_site

__all__ = ["Site", "SiteError", "read_site", "serve"]
