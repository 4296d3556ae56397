#!/usr/bin/env python3
"""Holds the public surface against the snapshots in surface/. `--update` records additions.

It reads what `cargo doc` and `cargo build` have left in the target folder.
"""

import ast
import html
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))

# Re-exported from dashu, whose own version keeps their members.
FOREIGN = {"struct.IBig", "struct.UBig"}

# The compiler's own markers come and go with its version. A conversion between namesakes is one
# from a private type of `api`, which rustdoc finds because the command links that crate.
NOISE = re.compile(r"Structural|^impl From<(\w+)> for \1$")


def plain(markup: str) -> str:
    """A signature on one line, without markup."""
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
    return text.replace("( ", "(").replace(", )", ")")


def library() -> Iterator[str]:
    docs = TARGET / "doc" / "hackenbush"
    for link in re.findall(r'<li><a href="([^"#]+\.html)"', (docs / "all.html").read_text()):
        page, item = (docs / link).read_text(), link.removesuffix(".html")
        page = re.split(r'id="(?:synthetic|blanket)-implementations"', page)[0]
        own, _, traits = page.partition('id="trait-implementations"')
        yield item
        if item in FOREIGN:
            continue
        members = re.findall(r'<h[34] class="code-header">(.*?)</h[34]>', own, re.S)
        members += re.findall(r'<span id="structfield\.[^>]*>.*?<code>(.*?)</code>', own, re.S)
        members += re.findall(r'<h3 class="code-header">(.*?)</h3>', traits, re.S)
        if Path(item).name.startswith(("fn.", "type.", "constant.")):
            members += re.findall(r'<pre class="rust item-decl">(.*?)</pre>', own, re.S)
        yield from (f"{item}: {one}" for one in map(plain, members) if not NOISE.search(one))


def command(*words: str) -> Iterator[str]:
    program = [str(TARGET / "debug" / "hackenbush"), *words, "-h"]
    text = subprocess.run(program, check=True, capture_output=True, text=True).stdout
    name = " ".join(["hackenbush", *words])
    yield name
    for flags in re.findall(r"^ {2,6}((?:-\w, )?--[\w-]+)", text, re.M):
        yield from (f"{name} {flag}" for flag in flags.split(", "))
    listed = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for word in re.findall(r"^  ([\w-]+)", listed, re.M):
        if word != "help":
            yield from command(*words, word)


def python_names(prefix: str, body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            name = node.target.id
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            name = node.name
        else:
            continue
        if name.startswith("_") and not name.endswith("__"):
            continue
        yield f"{prefix}{name}"
        if isinstance(node, ast.ClassDef):
            yield from python_names(f"{prefix}{name}.", node.body)
        elif isinstance(node, ast.FunctionDef):
            yield from (f"{prefix}{name}({at}: {a.arg})" for at, a in enumerate(node.args.args))
            yield from (f"{prefix}{name}({a.arg}=)" for a in node.args.kwonlyargs)


def python() -> Iterator[str]:
    """What the package lists in `__all__`, and what its public modules define."""
    front = next((ROOT / "crates" / "python").glob("**/hackenbush/__init__.py"))
    listed = re.search(r"__all__ = (\[.*?\])", front.read_text(), re.S)
    exported = ast.literal_eval(listed[1]) if listed else []
    yield from exported
    for path in front.parent.glob("*.py*"):
        is_private = path.name.startswith("_")
        for name in python_names("", ast.parse(path.read_text()).body):
            if re.split(r"[.(]", name)[0] in exported:
                yield name
            elif not is_private:
                yield f"{path.stem}.{name}"


def main() -> int:
    update, faults = sys.argv[1:] == ["--update"], []
    for name, lines in [("library", library()), ("command", command()), ("python", python())]:
        path = ROOT / "surface" / f"{name}.txt"
        kept, now = set(path.read_text().splitlines()), set(lines)
        faults += [f"{name} has lost: {line}" for line in sorted(kept - now)]
        if update:
            path.write_text("".join(f"{line}\n" for line in sorted(kept | now)))
        else:
            faults += [f"{name} has gained, so use --update: {line}" for line in sorted(now - kept)]
    sys.stderr.writelines(f"{fault}\n" for fault in faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
