"""The page of `serve`, made to start from any folder of a static host."""

import json
import re
from html import escape
from pathlib import Path

from tablegame.web.games.views import Json
from tablegame.web.publishing.folder import Files, digest

_STATIC = Path(__file__).parents[1] / "static"
_HERE = Path(__file__).parent
_WORKSHOP = re.compile(r"js/workshop/|css/(workshop|measure|editor|manual)\.css")
_OFFLINE = "js/published/offline.js"
_IN_THE_WORKER = ("js/published/worker.js", "js/published/runtime.js")
_ICONS = {size: f"icon-{size}.png" for size in (192, 512)}


def page_files(title: str, summary: str, site: Json, data: Files) -> Files:
    """`site` is told to the page's scripts, which fetch the `data` from beside them."""
    served = (_STATIC / "index.html").read_text("utf-8")
    app = data | {"sitecustomize.py": (_HERE / "browser" / "code_cache.py").read_bytes()}
    for path in sorted(_STATIC.glob("*/**/*.*")):
        if not _WORKSHOP.match(name := path.relative_to(_STATIC).as_posix()):
            app[name] = path.read_bytes()
    offline = app.pop(_OFFLINE)
    # Named after its content, so that no cache can mix the files of two publications.
    folder = "app-" + digest(repr([title, summary, site, sorted(app.items())]).encode())[:10]
    sheets = [each for each in re.findall(r'"(css/[^"]+)"', served) if each in app]
    scripts = [each for each in app if each.endswith(".js") and each not in _IN_THE_WORKER]
    links = [("stylesheet", each) for each in (*sheets, "css/published.css")]
    links += [("modulepreload", each) for each in scripts]
    fields = {
        "title": escape(title),
        "summary": escape(summary),
        "folder": folder,
        "hosts": "".join(f" {each}" for each in site["runtime"]["sources"] if "://" in each),
        "links": "\n    ".join(f'<link rel="{rel}" href="{folder}/{to}">' for rel, to in links),
        # With no <, it can't end its element.
        "site": json.dumps(site | {"folder": folder}).replace("<", "\\u003c"),
    }
    found = {f"{folder}/{name}": content for name, content in app.items()}
    found |= {
        "index.html": (_HERE / "index.html").read_text("utf-8").format_map(fields).encode(),
        "manifest.json": json.dumps(_manifest(title, summary)).encode(),
        "icon.svg": (_STATIC / "icon.svg").read_bytes(),
        **{name: (_HERE / name).read_bytes() for name in _ICONS.values()},
    }
    kept = json.dumps({"folder": folder, "files": sorted(found.keys() - {"index.html"})})
    return found | {"offline.js": f"self.publication = {kept};\n".encode() + offline}


def _manifest(title: str, summary: str) -> Json:
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, name in _ICONS.items()
    ]
    looks = {"display": "standalone", "background_color": "#144c3e", "theme_color": "#144c3e"}
    return {"name": title, "description": summary, "start_url": "./", "icons": icons, **looks}
