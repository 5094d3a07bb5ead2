"""Reading a release back."""

from urllib.parse import unquote
from zipfile import ZipFile

import lxml.html


def files_in(folder):
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def unzipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def page_of(files):
    return lxml.html.fromstring(files["index.html"].decode())


def local_links(files):
    links = page_of(files).xpath("//@href | //@src")
    return {unquote(link) for link in links if not link.startswith(("#", "https://"))}
