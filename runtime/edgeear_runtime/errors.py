"""The exceptions that edgeear raises. Each message is one line that names the cause."""


class EdgeEarError(Exception):
    """The base of every error that edgeear raises on purpose."""


class ImageError(EdgeEarError):
    """A photo or frame cannot be read."""


class SourceError(EdgeEarError):
    """A folder, video, camera or stream cannot be read, or its results cannot be saved."""


class BundleError(EdgeEarError):
    """A bundle is missing, damaged, or cannot be written."""


class EngineError(EdgeEarError):
    """This device cannot run a bundle as it was exported."""


class DataError(EdgeEarError):
    """A data set is missing, malformed or empty."""


class ModelError(EdgeEarError):
    """A model's name or weights cannot be used."""


class ExportError(EdgeEarError):
    """A model cannot be compiled, or no longer gives its answers once compiled."""


def first_line(error: BaseException) -> str:
    """A library's error, cut to fit in one of ours."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
