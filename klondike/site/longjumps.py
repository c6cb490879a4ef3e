"""Let MicroPython's WebAssembly catch its own exceptions, without going through JavaScript.

Emscripten built it to make every call that may raise through an `invoke_…` function of the loader,
which wraps the call in JavaScript's `try`. That is a round trip for nearly every bytecode. This
adds a WebAssembly twin of each such function, and sends the calls there.
"""

from ..errors import KlondikeError

_TYPES, _IMPORTS, _FUNCTIONS, _GLOBALS, _EXPORTS, _CODE, _TAGS = 1, 2, 3, 6, 7, 10, 13
_HEADER_LENGTH = 8
_TRY, _CATCH, _THROW, _END, _RETURN = b"\x06", b"\x07", b"\x08", b"\x0b", b"\x0f"
_CALL, _CALL_INDIRECT = b"\x10", b"\x11"
_LOCAL_GET, _LOCAL_SET, _GLOBAL_GET, _GLOBAL_SET = b"\x20", b"\x21", b"\x23", b"\x24"
_I32_CONST, _I32, _FUNCTION_TYPE, _NO_RESULT = b"\x41", b"\x7f", b"\x60", b"\x40"
_FIRST = b"\x00"  # The only table, the only tag, and the global that is the stack pointer.
_BRANCH_TABLE, _PREFIX = 0x0E, 0xFC
_FLOAT_LENGTHS = {0x43: 4, 0x44: 8}
# How many numbers follow each instruction that the runtime uses.
_OPERANDS = {
    **dict.fromkeys([0x00, 0x01, 0x05, 0x0B, 0x0F, 0x1A, 0x1B, *range(0x45, 0xC5)], 0),
    **dict.fromkeys([0x02, 0x03, 0x04, 0x0C, 0x0D, *range(0x20, 0x25), *range(0x3F, 0x43)], 1),
    **dict.fromkeys([0x11, *range(0x28, 0x3F)], 2),
}
_OPERANDS_AFTER_PREFIX = {**dict.fromkeys(range(8), 0), 10: 2, 11: 1}


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.place = 0

    def take(self, count: int) -> bytes:
        self.place += count
        return self.data[self.place - count : self.place]

    def number(self) -> int:
        value = shift = 0
        while (byte := self.take(1)[0]) > 0x7F:
            value, shift = value | (byte & 0x7F) << shift, shift + 7
        return value | byte << shift

    def sized(self) -> bytes:
        return self.take(self.number())

    def has_more(self) -> bool:
        return self.place < len(self.data)


def with_own_longjumps(wasm: bytes) -> bytes:
    module, sections = _Reader(wasm), {}
    header = module.take(_HEADER_LENGTH)
    while module.has_more():
        kind = module.number()
        sections[kind] = _Reader(module.sized())
        if kind == _GLOBALS:  # The tags come just before these.
            sections[_TAGS], sections[kind] = _Reader(b""), sections.pop(kind)

    reader = sections[_TYPES]
    types = [(reader.take(1), reader.sized(), reader.sized())[1:] for _ in range(reader.number())]
    reader = sections[_IMPORTS]
    imports = [
        (reader.sized(), reader.sized(), reader.take(1), reader.number())
        for _ in range(reader.number())
    ]
    reader = sections[_EXPORTS]
    exports = {reader.sized(): (reader.take(1), reader.number())[1] for _ in range(reader.number())}
    reader = sections[_FUNCTIONS]
    functions = [reader.number() for _ in range(reader.number())]
    reader = sections[_CODE]
    bodies = [reader.sized() for _ in range(reader.number())]

    twins, added = {}, []
    for index, (_, name, _, signature) in enumerate(imports):
        if name.startswith(b"invoke_"):
            parameters, results = types[signature]
            types.append((parameters[1:], results))
            added.append(_invoker(len(parameters), results, len(types) - 1, exports[b"setThrew"]))
        elif name == b"_emscripten_throw_longjmp":
            added.append(_vector([]) + _THROW + _FIRST + _END)
        else:
            continue
        twins[index] = len(imports) + len(functions)
        functions.append(signature)
    types.append((b"", b""))  # The tag's.

    contents = {kind: section.data for kind, section in sections.items()} | {
        _TYPES: _vector([_FUNCTION_TYPE + _sized(takes) + _sized(gives) for takes, gives in types]),
        _FUNCTIONS: _vector([_number(signature) for signature in functions]),
        _TAGS: _vector([b"\x00" + _number(len(types) - 1)]),
        _CODE: _vector([_sized(body) for body in [_redirected(b, twins) for b in bodies] + added]),
    }
    return header + b"".join(_number(kind) + _sized(data) for kind, data in contents.items())


def _invoker(parameter_count: int, results: bytes, callee_type: int, set_threw: int) -> bytes:
    """Call the function that the first parameter points to, with the others.

    If that throws, put the stack pointer back and tell the caller, as the loader would.
    """
    stack = _number(parameter_count)  # The one local.
    arguments = [_LOCAL_GET + _number(index) for index in [*range(1, parameter_count), 0]]
    return b"".join(
        [
            _vector([_number(1) + _I32]),
            _GLOBAL_GET + _FIRST + _LOCAL_SET + stack,
            _TRY + _NO_RESULT,
            *arguments,
            _CALL_INDIRECT + _number(callee_type) + _FIRST + _RETURN,
            _CATCH + _FIRST,
            _LOCAL_GET + stack + _GLOBAL_SET + _FIRST,
            _I32_CONST + _number(1) + _I32_CONST + _number(0) + _CALL + _number(set_threw),
            _END,
            (_I32_CONST + _number(0)) * len(results),
            _END,
        ]
    )


def _redirected(body: bytes, twins: dict[int, int]) -> bytes:
    """A function's body, calling each twin in place of its import."""
    reader, pieces, copied = _Reader(body), [], 0
    for _ in range(2 * reader.number()):  # Its locals.
        reader.number()
    while reader.has_more():
        instruction = reader.take(1)
        if instruction == _CALL:
            pieces.append(body[copied : reader.place])
            callee = reader.number()
            pieces.append(_number(twins.get(callee, callee)))
            copied = reader.place
        else:
            _skip_operands(reader, instruction[0])
    return b"".join(pieces) + body[copied:]


def _skip_operands(reader: _Reader, instruction: int) -> None:
    count: int | None
    if instruction in _FLOAT_LENGTHS:
        reader.take(_FLOAT_LENGTHS[instruction])
        return
    if instruction == _BRANCH_TABLE:
        count = reader.number() + 1
    elif instruction == _PREFIX:
        count = _OPERANDS_AFTER_PREFIX.get(reader.number())
    else:
        count = _OPERANDS.get(instruction)
    if count is None:
        raise KlondikeError(f"this MicroPython has an unknown instruction, {instruction:#x}")
    for _ in range(count):
        reader.number()


def _number(value: int) -> bytes:
    return bytes([value]) if value <= 0x7F else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _vector(items: list[bytes]) -> bytes:
    return _number(len(items)) + b"".join(items)
