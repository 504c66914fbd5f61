"""Packs the pocket edition's Python into dist/engine, for Vite to build on. run.mjs runs it in Pyodide.

A pack is gzipped here, so that its size does not depend on the web host. All but Pyodide's own hold a zip.
"""

import gzip
import hashlib
import io
import json
import marshal
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "frontend/node_modules/pyodide"
SOURCE, LIVE, WORDS = ROOT / "src", ROOT / ".venv/pyodide/live", ROOT / ".venv/pyodide/words"
TABLES = ROOT / ".venv/pyodide/tables"
OUT = ROOT / "dist/engine"
SITE = OUT / "site"
PACKS = {
    "host": {
        SOURCE: ["mafia"],
        LIVE: ["confusable_homoglyphs", "grapheme", "msgspec"],
        WORDS: ["fluent/syntax"],
    },
    "words": {WORDS: ["attr", "babel", "fluent/runtime", "pytz", "typing_extensions.py"]},
    "bots": {LIVE: ["numpy"]},
    "tables": {TABLES: ["chardet", "et_xmlfile", "openpyxl"]},
}
LATER = {"words": re.compile(r"\.ftl$"), "bots": re.compile(r"^mafia/bots/smart/")}
"""Our own files that are of no use without another pack, so the first deal need not wait for them."""
LEFT_OUT = re.compile(
    r"mafia/(cli|server|locales/voice)/|babel/(messages/|locale-data/(?!(root|en|ru)\.dat))"
    r"|pytz/zoneinfo/(?!UTC)|numpy/(f2py|testing|_core/include|_core/lib)/"
    r"|.*(/tests/|/__pycache__/|_tests\.|\.(pyi|pxd|pyx|a|h|c)$)"
)
UNUSED = re.compile(
    r"(_pyrepl|_pydatetime|_pydecimal|_pyio|argparse|bdb|configparser|curses|dbm|difflib|doctest|email|ftplib"
    r"|html|http|imaplib|logging/(config|handlers)|mailbox|multiprocessing|optparse|pdb|pickletools|poplib"
    r"|pydoc|pydoc_data|smtplib|sqlite3|tarfile|unittest|urllib/request|wsgiref|xml|xmlrpc)[./]"
)
"""Large parts of the standard library, which are dropped unless something has imported them."""

Files = Iterator[tuple[str, bytes]]


def bytecode(name: str, source: bytes, optimize: int = 0) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def pack_files(parts: dict[Path, list[str]]) -> Files:
    for folder, names in parts.items():
        for top in (folder / name for name in names):
            for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
                name = path.relative_to(folder).as_posix()
                if not LEFT_OUT.match(name) and path.is_file():
                    content = path.read_bytes()
                    # NumPy reads its own docstrings, and ours are only weight.
                    optimize = 2 if folder == SOURCE else 0
                    yield bytecode(name, content, optimize) if path.suffix == ".py" else (name, content)


def standard_library(imported: set[str]) -> Files:
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        for name in sorted(library.namelist()):
            if name in imported:
                # Pyodide reads its own docstrings.
                yield bytecode(name, library.read(name), 0 if "pyodide/" in name else 2)
            elif not UNUSED.match(name):
                yield name, library.read(name)


def xml_modules() -> Files:
    """The part of the standard library that only spreadsheets need."""
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        for name in sorted(library.namelist()):
            if name.startswith("xml/") and name.endswith(".py"):
                yield name, library.read(name)


def zipped(files: Files) -> bytes:
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data)
    return content.getvalue()


def put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def publish(name: str, content: bytes) -> dict[str, object]:
    file = f"engine/{name}-{hashlib.sha256(content).hexdigest()[:12]}.pack"
    content = gzip.compress(content, 6, mtime=0)
    put(SITE / file, content)
    return {"file": file, "bytes": len(content)}


def licences() -> Iterator[str]:
    # Vite lists the page's libraries, but not its workers'.
    yield "## fflate\n\n" + (PYODIDE.parent / "fflate/LICENSE").read_text("utf-8")
    for wheel in sorted([*LIVE.glob("*.dist-info"), *WORDS.glob("*.dist-info"), *TABLES.glob("*.dist-info")]):
        texts = [path for path in sorted(wheel.rglob("*")) if re.match("LICEN|COPYING", path.name, re.I)]
        named = re.findall(r"^License(?:-Expression)?: .*", (wheel / "METADATA").read_text("utf-8"), re.M)
        yield "\n\n".join([f"## {wheel.stem}", *named, *(p.read_text("utf-8") for p in texts if p.is_file())])


def main() -> None:
    sys.path += [str(SOURCE), str(LIVE), str(WORDS)]
    for module in ("mafia.pocket.host", "mafia.pocket.backroom", "fluent.runtime"):
        import_module(module)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    imported = {path.partition(".zip/")[2] for path in paths} - {""}

    import msgspec

    from mafia.host.staging import STAGINGS
    from mafia.locales import LANGUAGES
    from mafia.runtime.answers.library import library_json, parts
    from mafia.runtime.storage import FORMAT

    contents = {name: dict(pack_files(folders)) for name, folders in PACKS.items()}
    for name in list(contents["host"]):
        if pack := next((pack for pack, pattern in LATER.items() if pattern.search(name)), None):
            contents[pack][name] = contents["host"].pop(name)
    contents["tables"].update(xml_modules())
    packs = {name: zipped(iter(files.items())) for name, files in contents.items()}
    packs["library"] = zipped(standard_library(imported))
    for name, file in {
        "loader": "pyodide.mjs",
        "glue": "pyodide.asm.mjs",
        "wasm": "pyodide.asm.wasm",
    }.items():
        packs[name] = (PYODIDE / file).read_bytes()
    files = {name: publish(name, content) for name, content in packs.items()}
    # The home page needs the cards before the engine has come.
    for language in LANGUAGES:
        put(SITE / f"api/cards/{language}.json", library_json(language))
        for part in parts():
            put(SITE / f"api/cards/{language}/{part}.json", library_json(language, part))
    notice = (ROOT / "scripts/pocket/notice.txt").read_text("utf-8")
    put(SITE / "licences.txt", "\n\n".join([notice, *licences()]).encode())
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    facts = {"format": FORMAT, "files": files, "stagings": STAGINGS, "lock": {"info": info, "packages": {}}}
    put(OUT / "engine.json", msgspec.json.encode(facts))


if __name__ == "__main__":
    main()
