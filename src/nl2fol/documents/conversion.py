"""Word, PDF and HTML as Markdown, through MarkItDown."""

from os import PathLike
from pathlib import Path

from nl2fol.machine import require_extra

MAX_BYTES = 50_000_000
_CONVERTERS = {".docx": "Docx", ".pdf": "Pdf", ".html": "Html", ".htm": "Html"}


def needs_conversion(path: str | PathLike[str]) -> bool:
    return Path(path).suffix.lower() in _CONVERTERS


def converted(path: str | PathLike[str], encoding: str) -> str:
    file = Path(path)
    if file.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path} is past the limit of {MAX_BYTES // 10**6} MB for Word, PDF and HTML")
    require_extra("documents", "markitdown")
    from markitdown import StreamInfo, converters

    converter = getattr(converters, f"{_CONVERTERS[file.suffix.lower()]}Converter")()
    with file.open("rb") as stream:
        try:
            text: str = converter.convert(stream, StreamInfo(charset=encoding)).markdown
        except Exception as error:  # each format's library has errors of its own
            raise ValueError(f"cannot read {path}: {' '.join(str(error).split())}") from None
    if not text.strip():
        raise ValueError(f"{path} holds no text; a scan needs text recognition first")
    return text
