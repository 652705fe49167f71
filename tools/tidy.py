"""Runs clang-tidy in parallel, skipping files that have passed before with the same contents.

It needs the environment of tools/toolchain.sh and configured presets; ./run lint provides both.
"""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from sources import ROOT, cpp_files, with_project_headers


@dataclass
class Job:
    source: Path
    flags: list[str]

    def command(self) -> list[str]:
        return [f"{os.environ['QUERMESSE_LINT_BIN']}/clang-tidy", "--quiet", str(self.source), "--", *self.flags]

    def stamp(self) -> Path:
        """Named by all that decides the result, except the checkout's place, so that clones share it."""
        digest = hashlib.sha256(shlex.join(self.command()).replace(str(ROOT), "").encode())
        for path in [ROOT / ".clang-tidy", *with_project_headers(self.source)]:
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        return Path(os.environ["QUERMESSE_LINT_CACHE"]) / digest.hexdigest()


def target_flags(preset: str) -> list[str]:
    """Points Clang at the standard library that the preset's own compiler uses."""
    if preset == "web":
        sysroot = f"{os.environ['EM_CACHE']}/sysroot"
        return ["--target=wasm32-unknown-emscripten", f"--sysroot={sysroot}", f"-isystem{sysroot}/include/compat"]
    prefix = os.environ["QUERMESSE_PREFIX"]
    triple = "x86_64-conda-linux-gnu"
    sysroot = f"{prefix}/{triple}/sysroot"
    return [f"--target={triple}", f"--gcc-toolchain={prefix}", f"--sysroot={sysroot}", f"-isystem{prefix}/include"]


def read_jobs() -> dict[Path, Job]:
    """A file that both targets build is checked once, as native code."""
    jobs = {}
    for preset in ("web", "native"):
        for entry in json.loads((ROOT / "build" / preset / "compile_commands.json").read_text(encoding="utf-8")):
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            flags = [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std=", "-fno-exceptions"))]
            source = Path(entry["file"]).resolve()
            jobs[source] = Job(source, [*target_flags(preset), *flags])
    return jobs


def check(job: Job) -> bool:
    stamp, start = job.stamp(), time.monotonic()
    result = subprocess.run(job.command(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    print(f"{time.monotonic() - start:5.1f} s  {job.source.relative_to(ROOT)}", file=sys.stderr)
    if result.returncode != 0:
        print(result.stdout, flush=True)
        return False
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def main(files: list[Path]) -> int:
    jobs = read_jobs()
    everything = [path for folder in ("src", "tests") for path in cpp_files(ROOT / folder, "*.cpp")]
    sources = [path.resolve() for path in files if path.suffix != ".hpp"] if files else everything
    if unbuilt := [str(path) for path in sources if path not in jobs]:
        sys.exit(f"No preset builds {', '.join(unbuilt)}. A new file is known after the next build.")
    stale = [jobs[path] for path in sources if not jobs[path].stamp().exists()]
    print(f"clang-tidy: {len(stale)} of {len(sources)} files to check", file=sys.stderr)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(check, stale))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="all by default; headers are checked through sources")
    sys.exit(main(parser.parse_args().files))
