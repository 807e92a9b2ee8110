"""Writes the deployable folder: python -m tools.build

SITE_URL, if set, is where the site will stand. Social previews need it for their image.
"""

import base64
import hashlib
import json
import os
import shutil
import subprocess
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from tools import NODE_MODULES, ROOT, SITE, STATIC

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
PYSCRIPT_FILES = (
    *("core.js", "core-*.js", "toml-V4Savzlc.js", "deprecations-manager-*.js", "donkey-*.js"),
    *("error-*.js", "py-editor-*.js", "py-game-*.js", "py-terminal-*.js"),
)
COPIED = ("embed.js", "icon.svg", "preview.png")

Files = dict[str, bytes]


def build(site: Path = SITE, site_url: str = "") -> None:
    compiled = precompile()
    runtime = runtime_files(compiled["python_stdlib.zip"])
    runtime_folder = f"runtime-{digest(runtime)}"
    config = fill(ROOT / "pyscript.toml", runtime=runtime_folder)
    main = (ROOT / "py/main.py").read_bytes()
    app = {"app.zip": compiled["app.zip"], "main.py": main, "pyscript.toml": config}
    app_folder = f"app-{digest(app)}"

    files = {f"{runtime_folder}/{name}": content for name, content in runtime.items()}
    files |= {f"{app_folder}/{name}": content for name, content in app.items()}
    files |= pages(files, app_folder, site_url)
    files |= {name: (STATIC / name).read_bytes() for name in COPIED}
    files["licences.txt"] = licences()
    files["sw.js"] = service_worker(files)

    shutil.rmtree(site, ignore_errors=True)
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def precompile() -> Files:
    tools = Path(__file__).parent
    with TemporaryDirectory() as out:
        subprocess.run(
            ["node", tools / "in_pyodide.mjs", ROOT, out, tools / "precompile.py"], check=True
        )
        return {file.name: file.read_bytes() for file in Path(out).iterdir()}


def runtime_files(library: bytes) -> Files:
    pyodide, pyscript = NODE_MODULES / "pyodide", NODE_MODULES / "@pyscript/core/dist"
    files = {f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES}
    files["pyodide/python_stdlib.zip"] = library
    # The lock file lists hundreds of packages that the site does not serve.
    lock = json.loads(files["pyodide/pyodide-lock.json"]) | {"packages": {}}
    files["pyodide/pyodide-lock.json"] = json.dumps(lock).encode()
    for pattern in PYSCRIPT_FILES:
        files |= {f"pyscript/{file.name}": file.read_bytes() for file in pyscript.glob(pattern)}
    return files


def pages(code: Files, app_folder: str, site_url: str) -> Files:
    """Styles, text and the shell are inlined: the first request alone shows the board."""
    runtime = {
        "modules": [name for name in code if name.endswith("js")],
        "entry": next(name for name in code if name.endswith("/core.js")),
        "files": {name: len(code[name]) for name in code if not name.endswith("js")},
    }
    shared = {
        "site_url": escape(site_url.rstrip("/") + "/" if site_url else ""),
        "palette_css": bundle("css/palette.css"),
    }
    index = fill(
        ROOT / "index.html",
        **shared,
        pieces_css=bundle("css/pieces.css"),
        site_css=bundle("css/site.css"),
        shell=bundle("js/main.js"),
        shapes=(STATIC / "shapes.svg").read_text("utf-8"),
        text_en=(STATIC / "text/en.json").read_text("utf-8"),
        text_pl=(STATIC / "text/pl.json").read_text("utf-8"),
        runtime_files=json.dumps(runtime),
        app=app_folder,
    )
    post = fill(STATIC / "backtracking.html", **shared, post_css=bundle("css/post.css"))
    return {"index.html": index, "backtracking.html": post}


def service_worker(files: Files) -> bytes:
    digests = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
    }
    deployment = json.dumps({"version": digest(files), "files": digests})
    return f"const DEPLOYMENT = {deployment};\n".encode() + (STATIC / "sw.js").read_bytes()


def licences() -> bytes:
    texts = [ROOT / "LICENSE", *sorted((STATIC / "licences").iterdir())]
    texts.append(NODE_MODULES / "@pyscript/core/LICENSE")
    return f"\n\n{'=' * 78}\n\n".encode().join(text.read_bytes() for text in texts)


def bundle(entry: str) -> str:
    esbuild = NODE_MODULES / ".bin/esbuild"
    command = [str(esbuild), str(STATIC / entry), "--bundle", "--minify", "--log-level=warning"]
    return subprocess.check_output(command, encoding="utf-8").strip()


def fill(template: Path, **values: str) -> bytes:
    return Template(template.read_text("utf-8")).substitute(values).encode()


def digest(files: Files) -> str:
    return hashlib.sha256(
        b"".join(name.encode() + files[name] for name in sorted(files))
    ).hexdigest()[:12]


if __name__ == "__main__":
    build(site_url=os.environ.get("SITE_URL", ""))
