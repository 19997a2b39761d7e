"""Measure the programs, beside LLVM's where it has them. See docs/performance.md."""

import argparse
import itertools
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
import inputs

Command = list[str | Path]
Row = tuple[str, ...]
Maker = Callable[[int], bytes]
Job = Callable[[Path], Command]

MIB = 1 << 20
SHIPPED = Path("tests/bin/dxc")
SMALL_SHADER = SHIPPED / "pixel-ps_6_0.dxbc"


def seconds(command: Command, statuses: tuple[int, ...] = (0,)) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    if done.returncode not in statuses:
        sys.exit(f"{' '.join(map(str, command[:4]))} ended with status {done.returncode}")
    return elapsed


def median_seconds(command: Command, statuses: tuple[int, ...] = (0,)) -> float:
    return statistics.median(seconds(command, statuses) for _ in range(5))


def peak_mib(command: Command) -> float:
    # A child of this process would count this process's memory as its own.
    done = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE)
    return int(done.stderr.split()[-1]) / 1024


def shown(duration: float) -> str:
    return f"{duration:.2f} s" if duration >= 1 else f"{duration * 1000:.3g} ms"


def verdict(goal: str, holds: bool) -> str:
    return goal if holds else f"{goal}: MISSED"


def installed(name: str) -> str:
    return shutil.which(name) or sys.exit(
        f"{name} is missing; on Debian, install the packages llvm-22, llvm-14 and time")


def print_table(title: str, heads: Row, rows: Iterator[Row]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(heads)} |\n|---|{'--:|' * (len(heads) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


@dataclass
class Bench:
    programs: Path
    folder: Path
    shaders: list[Path]
    obj2yaml: str
    yaml2obj: str

    def save(self, name: str, data: bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        return path

    def output_of(self, name: str, command: Command) -> Path:
        return self.save(name, subprocess.run(command, capture_output=True, check=True).stdout)

    def ours(self, name: str, *arguments: str | Path) -> Command:
        return [self.programs / name, *arguments]

    @staticmethod
    def race(work: str, goal: float, runs: int, ours: Command, theirs: list[Command]) -> Row:
        """The two take turns, so that a change in the machine's load falls on both."""
        pairs = [(seconds(ours), sum(map(seconds, theirs))) for _ in range(runs)]
        ratio = statistics.median(peer / own for own, peer in pairs)
        own, peer = (statistics.median(times) for times in zip(*pairs))
        return work, shown(own), shown(peer), f"{ratio:.1f}x", verdict(f"{goal}x", ratio >= goal)

    @staticmethod
    def weigh(work: str, ours: Command, theirs: Command, goal: int | None = None) -> Row:
        """Without a goal in MiB, the goal is to need less than the peer."""
        own, peer = peak_mib(ours), peak_mib(theirs)
        return (f"{work}: peak memory", f"{own:.0f} MiB", f"{peer:.0f} MiB", f"{peer / own:.1f}x",
                verdict(f"{goal} MiB" if goal else "less", own <= (goal or peer)))

    def dump_and_build(self, work: str, file: Path, runs: int,
                       goals: tuple[float, float]) -> Iterator[Row]:
        dump = self.ours("dxc2yaml", file)
        peer_dump: Command = [self.obj2yaml, file]
        build = self.ours("yaml2dxc", self.output_of("ours.yaml", dump))
        peer_build: Command = [self.yaml2obj, self.output_of("llvm.yaml", peer_dump)]
        yield self.race(f"{work}, dump", goals[0], runs, dump, [peer_dump])
        yield self.race(f"{work}, build", goals[1], runs, build, [peer_build])
        if file.stat().st_size > MIB:
            yield self.weigh(f"{work}, build", build, peer_build, 40)

    def against_llvm(self) -> Iterator[Row]:
        yield from self.dump_and_build("A 6 KB shader", SMALL_SHADER, 201, (2, 1.8))
        unsigned = self.save("unsigned.dxbc", inputs.bitcode(8 * MIB))
        yield from self.dump_and_build("8 MiB of bitcode", self.signed(unsigned), 3, (30, 60))
        readable = (file for file in self.shaders
                    if subprocess.run([self.obj2yaml, file], capture_output=True).returncode == 0)
        files = list(itertools.islice(itertools.cycle(readable), 500))
        yield self.race(f"{len(files)} shaders, dump", 30, 3, self.ours("dxc2yaml", *files),
                        [[self.obj2yaml, file] for file in files])

    def code_against_llvm(self) -> Iterator[Row]:
        text = self.save("code.yaml", inputs.ir(200_000))
        shader = self.output_of("code.dxbc", self.ours("yaml2dxc", text))
        bitcode = self.output_of("code.bc", self.ours("dxc2yaml", "--bitcode", shader))
        disassemble: Command = [installed("llvm-dis-14"), bitcode, "-o", "-"]
        whole = self.output_of("whole.dxbc", self.ours(
            "yaml2dxc", "--ir", self.save("whole.ll", inputs.listing(200_000))))
        verify: Command = [installed("opt-14"), "-verify", "-disable-output", "-mtriple=x86_64",
                           bitcode]
        assemble: Command = [installed("llvm-as-14"), "--disable-verify",
                             self.output_of("code.ll", disassemble), "-o", "-"]
        for work, goal, ours, theirs in (
                ("`--listing`", 5, self.ours("dxc2yaml", "--listing", shader), disassemble),
                ("`-d`", 2, self.ours("dxc2yaml", "-d", whole), disassemble),
                ("Building the text", 4, self.ours("yaml2dxc", text), assemble),
                ("`dxclint`", 4, self.ours("dxclint", whole), verify)):
            yield self.race(work, goal, 9, ours, [theirs])
            yield self.weigh(work, ours, theirs)

    def real_code_against_llvm(self) -> Iterator[Row]:
        """One call of ours for all the DXIL shaders that llvm-dis reads, and one of it for each."""
        files: list[Path] = []
        peers: list[Command] = []
        for file in self.shaders:
            bitcode = subprocess.run(self.ours("dxc2yaml", "--bitcode", file), capture_output=True)
            peer: Command = [installed("llvm-dis-14"), "-o", "-",
                             self.save(f"real/{len(files)}.bc", bitcode.stdout)]
            if bitcode.stdout and all(subprocess.run(command, capture_output=True).returncode == 0
                                      for command in (peer, self.ours("dxclint", file))):
                files.append(file)
                peers.append(peer)
        for work, goal, command in (("`-d`", 25, self.ours("dxc2yaml", "-d", *files)),
                                    ("`dxclint`", 60, self.ours("dxclint", *files))):
            yield self.race(f"{work} of {len(files)} real shaders", goal, 3, command, peers)

    def signed(self, file: Path) -> Path:
        """Real containers are signed, and the hash is a good share of the work."""
        lines = self.output_of("unsigned.yaml", self.ours("dxc2yaml", file)).read_bytes()
        text = b"\n".join(line for line in lines.split(b"\n") if not line.startswith(b"  Hash:"))
        return self.output_of("signed.dxbc", self.ours("yaml2dxc", self.save("signed.yaml", text)))

    def large_jobs(self) -> Iterator[Row]:
        shaders = [file.read_bytes() for file in self.shaders[:5000]]
        for name, changed_every in (("every tenth", 10), ("every one", 1)):
            for n, data in zip(range(5000), itertools.cycle(shaders)):
                self.save(f"old/{n}.dxbc", data)
                self.save(f"new/{n}.dxbc", data if n % changed_every else inputs.changed(data))
            command = self.ours("dxcdiff", self.folder / "old", self.folder / "new")
            yield f"dxcdiff, 5,000 pairs, {name} changed", shown(median_seconds(command, (1,)))

    def growth(self) -> Iterator[Row]:
        def dump(file: Path) -> Command:
            return self.ours("dxc2yaml", file)

        def build(file: Path) -> Command:
            return self.ours("yaml2dxc", self.output_of("grown.yaml", dump(file)))

        def lint(file: Path) -> Command:
            return self.ours("dxclint", file)

        def diff(file: Path) -> Command:
            return self.ours("dxcdiff", file, self.save("other", inputs.changed(file.read_bytes())))

        def convert(file: Path) -> Command:
            return self.ours("dxcrootsig", "--from", "hlsl", "--to", "container", file)

        def built(make: Maker, *options: str) -> Maker:
            return lambda size: subprocess.run(self.ours("yaml2dxc", *options), input=make(size),
                                               capture_output=True, check=True).stdout

        def rewritten(file: Path) -> Command:
            """Against the same code with another opcode in most lines."""
            text = self.output_of("code.yaml", self.ours("dxc2yaml", "-d", file)).read_bytes()
            other = self.save("other.yaml",
                              text.replace(b"fmul", b"fadd").replace(b"mad r", b"mad_sat r"))
            return self.ours("dxcdiff", file, self.output_of("other", self.ours("yaml2dxc", "--no-validate", other)))

        def running(program: str, *options: str) -> Job:
            return lambda file: self.ours(program, *options, file)

        self.save("guarded.hlsli", inputs.GUARDED)
        basic: dict[str, Job] = {"dump": dump, "build": build, "diff": diff}
        as_code = {"`-d`": running("dxc2yaml", "-d"), "diff of most lines": rewritten,
                   "lint": lint}
        shapes: list[tuple[str, Maker, int, dict[str, Job]]] = [
            ("8 MiB of bitcode", inputs.bitcode, 8 * MIB, basic),
            ("20,000 ranges", inputs.ranges, 20_000, basic | {"lint": lint}),
            ("20,000 ranges in HLSL", inputs.hlsl, 20_000, {"convert": convert}),
            ("20,000 tables sharing 20,000 ranges", inputs.shared_ranges, 20_000, {"dump": dump}),
            ("5,000 parts", inputs.parts, 5_000, basic),
            ("20,000 fxc instructions as tokens", inputs.instructions, 20_000, basic),
            ("10,000 fxc instructions", inputs.assembly, 10_000, {"assemble": running("yaml2dxc")}),
            ("10,000 fxc instructions", built(inputs.assembly), 10_000, as_code),
            ("200,000 DXIL instructions", inputs.ir, 200_000, {"assemble": running("yaml2dxc")}),
            ("200,000 DXIL instructions", inputs.listing, 200_000,
             {"`--ir` with `FromCode`": running("yaml2dxc", "--ir")}),
            ("200,000 DXIL instructions", built(inputs.ir), 200_000,
             as_code | {"`--reflect`": running("dxc2yaml", "--reflect")}),
            ("10,000 nested ifs", built(inputs.branches, "--ir"), 10_000, {"lint": lint}),
            ("10,000 nested loops", built(inputs.loops, "--ir"), 10_000, {"lint": lint}),
            ("10,000 functions in a chain", built(inputs.calls, "--ir"), 10_000, {"lint": lint}),
            ("5,000 constants", built(inputs.constants), 5_000,
             {"`--reflect`": running("dxc2yaml", "--reflect")}),
            ("200,000 false marks", inputs.false_marks, 200_000,
             {"`--scan`": running("dxc2yaml", "--scan")}),
            ("2,000 C arrays", inputs.c_arrays, 2_000, {"dump": dump}),
            ("20,000 includes", inputs.includes, 20_000, {"convert": convert}),
        ]
        for name, make, size, jobs in shapes:
            files = [self.save(f"times{factor}", make(size * factor)) for factor in (1, 10)]
            for work, job in jobs.items():
                # dxcdiff and dxclint end with 1 when they find something.
                statuses = (0, 1) if job in (diff, rewritten, lint) else (0,)
                (time1, peak1), (time10, peak10) = (
                    (median_seconds(command, statuses), peak_mib(command))
                    for command in map(job, files))
                yield (f"{name}, {work}", shown(time1), f"{time10 / time1:.1f}x",
                       f"{peak1:.0f} MiB", f"{peak10 / peak1:.1f}x")


def containers_in(folder: Path) -> list[Path]:
    def is_container(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"DXBC"

    found = sorted(path for path in folder.rglob("*") if path.is_file() and is_container(path))
    return found or sys.exit(f"there is no container in {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build"), help="the programs' folder")
    parser.add_argument("--shaders", type=Path, default=SHIPPED, help="a folder of containers")
    options = parser.parse_args()
    installed("time")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.bin.resolve(), Path(folder), containers_in(options.shaders),
                      installed("obj2yaml-22"), installed("yaml2obj-22"))
        print_table("Against LLVM 22", ("Work", "dxcyaml", "LLVM 22", "Gain", "Goal"),
                    bench.against_llvm())
        print_table("200,000 DXIL instructions, against llvm-dis, llvm-as and opt -verify",
                    ("Work", "dxcyaml", "LLVM 14", "Gain", "Goal"), bench.code_against_llvm())
        print_table("Real shaders in one call, against llvm-dis on each",
                    ("Work", "dxcyaml", "LLVM 14", "Gain", "Goal"), bench.real_code_against_llvm())
        print_table("Large jobs", ("Work", "Time"), bench.large_jobs())
        print_table("At ten times the size", ("Work", "Time", "Grows", "Peak memory", "Grows"),
                    bench.growth())


if __name__ == "__main__":
    main()
