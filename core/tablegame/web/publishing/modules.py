"""Collects Python for the browser: our own, plugins, and the libraries that those import."""

import ast
import re
import sys
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path, PurePosixPath

from tablegame.errors import PluginError
from tablegame.hooks import specs
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled, catalog
from tablegame.text import quote
from tablegame.web.publishing import runtime
from tablegame.web.publishing.folder import Files

_PACKAGE = Path(__file__).parents[2]
_LIBRARIES = {"yaml": "PyYAML", "pluggy": "pluggy"}
_NOT_FOR_PLAY = re.compile(
    r"(cli|terminal|gym|simulation|printing|docs|rulesets|schemas|web/static)/|testing\.py"
    r"|authoring/(?!__init__|scaffold)|web/publishing/(?!__init__|browser/)"
    r"|solver/.*/kernels(/|\.py)"
)
_PRIVATE = re.compile(r"(^|/)(\.|(__pycache__|tests)/|(conftest|test_\w*)\.py$)")
_COMPILED = (".so", ".pyd", ".dylib", ".dll")
_LEFT_BEHIND = (".pyc", ".pyi", ".typed", ".bak", ".orig", "~", *_COMPILED)
_OF_A_GAME = re.compile(rb"""^[{\s"']*(extends|zones)["']?\s*:|"tablegame-save\"""", re.MULTILINE)


def core_files() -> Files:
    found = {
        f"tablegame/{name}": path.read_bytes()
        for name, path in _tree(_PACKAGE)
        if not _NOT_FOR_PLAY.match(name)
    }
    for folder in ("rulesets", "schemas"):
        for name, path in _tree(bundled.folder(folder)):
            if path.suffix != ".yaml":
                found[f"tablegame/{folder}/{name}"] = path.read_bytes()
    for module, package in _LIBRARIES.items():
        found |= module_files(module) | _licences(package)
    return found


def entry_point(plugin: str) -> metadata.EntryPoint:
    return next(iter(metadata.entry_points(group=specs.PROJECT, name=plugin)))


def plugin_files(name: str, registry: Registry) -> tuple[Files, list[str]]:
    """Its files, and the modules that it may import: its own last."""
    plugin = registry.plugin(name)
    point = entry_point(name)
    found = _used(module_files(top := point.module.partition(".")[0]))
    if f"{top}.py" in found:
        # A lone module's rulesets lie beside it.
        beside = Path(sys.modules[top].__file__ or "").parent
        listed = (path for path in plugin.rulesets.values() if path.is_relative_to(beside))
        found |= {path.relative_to(beside).as_posix(): b"" for path in listed}
    wanted = sorted({each for path in found for each in _imports(path, found[path])})
    for module in wanted:
        if module.partition(".")[0] in runtime.LACKS:
            raise cannot_run(name, f"it imports {module}, which a browser lacks")
    others = [each for each in wanted if each.partition(".")[0] not in sys.stdlib_module_names]
    return found, [*others, point.module]


def _used(files: Files) -> Files:
    """Less the data that its code never names, such as an author's own notes."""
    code = b"\n".join(content for path, content in files.items() if path.endswith(".py"))

    def named(path: PurePosixPath) -> bool:
        names = (path.name, path.stem, *path.parts[1:-1])
        quoted = (
            f"{before}{name}{after}" for name in names for before in "\"'/" for after in "\"'/"
        )
        patterns = (f"{before}{path.suffix}" for before in "*}\"'" if path.suffix)
        return path.suffix == ".py" or any(each.encode() in code for each in (*quoted, *patterns))

    return {path: text for path, text in files.items() if not text or named(PurePosixPath(path))}


def module_files(name: str) -> Files:
    """A top-level module or package, but for what is compiled. Nothing if it is not installed."""
    spec = util.find_spec(name)
    if spec is None:
        return {}
    if spec.submodule_search_locations is None:
        source = Path(spec.origin or "")
        return {source.name: source.read_bytes()} if source.suffix == ".py" else {}
    return {
        f"{name}/{inner}": _content(path)
        for folder in spec.submodule_search_locations
        for inner, path in _tree(Path(folder))
    }


def is_compiled(name: str) -> bool:
    """Whether any of a top-level module or package is."""
    spec = util.find_spec(name)
    if spec is None:
        return False
    paths = [p for each in spec.submodule_search_locations or () for p in Path(each).rglob("*")]
    return any(str(each).endswith(_COMPILED) for each in (spec.origin, *paths))


def cannot_run(plugin: str, why: str) -> PluginError:
    return PluginError(
        f"The plugin {quote(plugin)} can't run in a browser: {why}. "
        "Only plain Python can be published: do without that, or leave this game out."
    )


def _content(path: Path) -> bytes:
    """A plugin lists its rulesets as it loads, so their files must be there, but they are empty."""
    content = path.read_bytes()
    return b"" if path.suffix in catalog.SUFFIXES and _OF_A_GAME.search(content) else content


def _tree(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder).as_posix()
        if path.is_file() and not _PRIVATE.search(inner) and not inner.endswith(_LEFT_BEHIND):
            yield inner, path


def _licences(package: str) -> Files:
    listed = metadata.files(package) or ()
    return {f"licences/{package}/{f.name}": f.read_binary() for f in listed if "LICEN" in f.name}


def _imports(path: str, content: bytes) -> Iterator[str]:
    """Also those within functions, which only some move might reach."""
    if path.endswith(".py"):
        try:
            yield from _needed(ast.parse(content))
        except (SyntaxError, ValueError):
            return  # Then nothing imports it.


def _needed(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (each.name for each in names)
        case ast.ImportFrom(module=str(module), level=0):
            yield module
        case ast.If(test) if re.search("TYPE_CHECKING|__main__", ast.unparse(test)):
            pass
        case ast.Try(handlers=handlers) if any(map(_forgives, handlers)):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _needed(child)


def _forgives(handler: ast.ExceptHandler) -> bool:
    return bool(handler.type and re.search("Import|ModuleNotFound", ast.unparse(handler.type)))
