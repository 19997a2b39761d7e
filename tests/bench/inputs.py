"""Inputs of any size, made from the format's description with no help from the programs."""

import random
import struct

Part = tuple[bytes, bytes]


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def container(parts: list[Part]) -> bytes:
    """An unsigned container."""
    offsets = []
    end = 32 + 4 * len(parts)
    for _, data in parts:
        offsets.append(end)
        end += 8 + len(data)
    body = b"".join(name + words(len(data)) + data for name, data in parts)
    return b"DXBC" + bytes(16) + words(1, end, len(parts), *offsets) + body


def bitcode(size: int) -> bytes:
    code = b"BC\xc0\xde" + random.Random(1).randbytes(size)
    header = words(0x60, 6 + len(code) // 4) + b"DXIL" + words(0x100, 16, len(code))
    return container([(b"DXIL", header + code)])


def ranges(count: int) -> bytes:
    """A valid root signature: one table of one-register ranges, in no order."""
    registers = random.Random(1).sample(range(count), count)
    header = words(2, 1, 24, 0, 44 + 24 * count, 0) + words(0, 0, 36) + words(count, 44)
    table = b"".join(words(0, 1, register, 0, 0, 0xFFFFFFFF) for register in registers)
    return container([(b"RTS0", header + table)])


def shared_ranges(count: int) -> bytes:
    """Many tables that all point at the same many ranges: quadratic if each were followed."""
    tables = words(0, 0, 24 + 12 * count) * count
    shared = words(count, 32 + 12 * count) + bytes(24 * count)
    return container([(b"RTS0", words(2, count, 24, 0, 0, 0) + tables + shared)])


def instructions(count: int) -> bytes:
    """A shader model 5 pixel shader of `mov rN.xyzw, r0.xyzw`."""
    code = b"".join(words(0x05000036, 0x001000F2, n % 4096, 0x00100E46, 0) for n in range(count))
    return container([(b"SHEX", words(0x50, 2 + 5 * count) + code)])


def assembly(count: int) -> bytes:
    """A document with that many instructions in fxc's assembly."""
    lines = (f"mad r{n % 64}.xy, r{(n + 1) % 64}.xyxx, l({n % 977}.5), -r0.zwzz"
             for n in range(count))
    return document("SHEX", "Code", "Assembly", ["ps_5_0", "dcl_temps 64", *lines, "ret"])


def listing(count: int) -> bytes:
    """A DXIL compute shader of that many instructions, each of which uses the one before."""
    def instruction(n: int) -> str:
        if n % 3 == 2:
            return f"call float @dx.op.unary.f32(i32 13, float %{n - 1})"
        return f"fmul fast float %{n - 1}, {n % 977}.500000e+00"

    body = "".join(f"  %{n} = {instruction(n)}\n" for n in range(2, count + 1))
    return module(f"  %1 = uitofp i32 1 to float\n{body}",
                  "declare float @dx.op.unary.f32(i32, float)")


def branches(count: int) -> bytes:
    """That many ifs, each inside the one before, so that the tree of dominators is deep."""
    down = "".join(f"if{n}:\n  br i1 %c, label %if{n + 1}, label %end{n}\n" for n in range(count))
    up = "".join(f"  br label %end{n}\nend{n}:\n" for n in reversed(range(count)))
    return module(f"  %c = icmp eq i32 1, 2\n  br label %if0\n{down}if{count}:\n{up}")


def loops(count: int) -> bytes:
    """That many loops, each inside the one before."""
    down = "".join(f"  br label %head{n}\nhead{n}:\n" for n in range(count))
    up = "".join(f"  br i1 %c, label %head{n}, label %exit{n}\nexit{n}:\n"
                 for n in reversed(range(count)))
    return module(f"  %c = icmp eq i32 1, 2\n{down}{up}")


def calls(count: int) -> bytes:
    """That many functions, each of which calls the next one twice."""
    functions = "".join(
        f"define internal void @f{n}() {{\n" + f"  call void @f{n + 1}()\n" * 2 * (n < count) +
        "  ret void\n}\n" for n in range(count + 1))
    return module("  call void @f0()\n", functions)


def module(body: str, others: str = "") -> bytes:
    """A DXIL compute shader whose main function has that body."""
    return f"""target triple = "dxil-ms-dx"
define void @main() {{
{body}  ret void
}}
{others}
!dx.version = !{{!0}}
!dx.valver = !{{!1}}
!dx.shaderModel = !{{!2}}
!dx.entryPoints = !{{!3}}
!0 = !{{i32 1, i32 0}}
!1 = !{{i32 1, i32 8}}
!2 = !{{!"cs", i32 6, i32 0}}
!3 = !{{void ()* @main, !"main", null, null, !4}}
!4 = !{{i32 4, !5}}
!5 = !{{i32 1, i32 1, i32 1}}
""".encode()


def ir(count: int) -> bytes:
    """The same as a document."""
    return document("DXIL", "Program", "IR", listing(count).decode().splitlines())


def document(part: str, body: str, key: str, lines: list[str]) -> bytes:
    text = "".join(f"      {line}\n" for line in lines)
    return f"Parts:\n- Name: {part}\n  {body}:\n    {key}: |\n{text}".encode()


def constants(count: int) -> bytes:
    """A document whose RDEF has a constant buffer of that many variables."""
    variables = "".join(f"      - {{ Name: v{n}, Offset: {16 * n}, Size: 16, Type: float4 }}\n"
                        for n in range(count))
    return ("Parts:\n- Name: RDEF\n  Reflection:\n    Profile: ps_5_0\n"
            "    Bindings: [ { Name: b, Type: CBuffer, Register: 0 } ]\n"
            "    Buffers:\n    - Name: b\n      Variables:\n" + variables).encode()


def false_marks(count: int) -> bytes:
    """Many headers that each claim the rest of the file, and then one real container."""
    real = parts(1)
    return b"\xff" + b"".join(
        b"DXBC" + bytes(16) + words(1, 32 * left + len(real), 4 * left)
        for left in range(count, 0, -1)) + real


def c_arrays(count: int) -> bytes:
    """A C header with that many small containers."""
    return "".join(f"const unsigned char g_{n}[] = {{ {', '.join(map(str, parts(1)))} }};\n"
                   for n in range(count)).encode()


def includes(count: int) -> bytes:
    """HLSL that includes guarded.hlsli that many times."""
    return b'#include "guarded.hlsli"\n' * count + b"[RootSignature(RS)] void main() {}"


GUARDED = b'#ifndef RS\n#define RS "CBV(b0)"\n#endif\n'


def parts(count: int) -> bytes:
    return container([(b"PRIV", words(n)) for n in range(count)])


def hlsl(count: int) -> bytes:
    return ("DescriptorTable(" + ",\n".join(f"SRV(t{n})" for n in range(count)) + ")").encode()


def changed(data: bytes) -> bytes:
    """A copy with one bit changed near the end."""
    return data[:-16] + bytes([data[-16] ^ 1]) + data[-15:]
