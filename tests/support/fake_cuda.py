"""A strict stand-in for a GPU, and for cuda-bindings and pycuda in front of it.

Work on a stream happens only when the stream is synchronised, and new memory holds NaN, so a
missed synchronisation gives wrong answers. Other misuse raises MisuseError.
"""

import enum
import itertools
import threading
import types

import numpy as np

POISON = 0xFF


class MisuseError(Exception):
    pass


def require(condition, message):
    if not condition:
        raise MisuseError(message)


class Device:
    def __init__(self):
        self.memory, self.pinned, self.streams, self.graphs = {}, {}, {}, {}
        self.capturing = {}
        self.objects = set()  # TensorRT's, which hold device memory too
        self.retained = self.allocations = self.replays = self.waits = 0
        self.capture_fails = False
        self.room = float("inf")  # allocations that will still succeed
        self._handles = itertools.count(0x1000, 0x1000)
        self._depths = {}

    def leaks(self):
        kinds = {
            "memory": self.memory,
            "pinned": self.pinned,
            "streams": self.streams,
            "graphs": self.graphs,
            "objects": self.objects,
            "pushed contexts": [depth for depth in self._depths.values() if depth],
        }
        return {kind: len(items) for kind, items in kinds.items() if items}

    def push(self):
        thread = threading.get_ident()
        self._depths[thread] = self._depths.get(thread, 0) + 1

    def pop(self):
        self.in_context()
        self._depths[threading.get_ident()] -= 1

    def in_context(self):
        require(self._depths.get(threading.get_ident()), "no context is current on this thread")

    def create(self, table, value):
        self.in_context()
        table[handle := next(self._handles)] = value
        return handle

    def destroy(self, table, handle):
        self.in_context()
        require(handle in table, "freed twice, or never allocated")
        del table[handle]

    def allocate(self, size):
        self.allocations += 1
        if self.allocations > self.room:
            raise MemoryError
        return self.create(self.memory, np.full(size, POISON, np.uint8))

    def allocate_pinned(self, size):
        self.in_context()
        self.allocations += 1
        host = np.full(size, POISON, np.uint8)
        self.pinned[host.ctypes.data] = host
        return host

    def span(self, table, address, size):
        require(address in table, "not the address of an allocation of that kind")
        require(size <= len(table[address]), f"{size} bytes overrun {len(table[address])}")
        return table[address][:size]

    def enqueue(self, stream, work):
        self.in_context()
        require(stream in self.streams, "not a live stream of its own")
        self.capturing.get(stream, self.streams[stream]).append(work)

    def copy(self, stream, host, address, size, upload):
        def work():
            ends = self.span(self.memory, address, size), self.span(self.pinned, host, size)
            np.copyto(*(ends if upload else ends[::-1]))

        self.enqueue(stream, work)

    def synchronize(self, stream):
        self.in_context()
        require(stream not in self.capturing, "synchronised during a capture")
        self.waits += 1
        queue, self.streams[stream] = self.streams[stream], []
        for work in queue:
            work()


class Status(enum.IntEnum):
    CUDA_SUCCESS = 0
    CUDA_ERROR_OUT_OF_MEMORY = 2
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901


class Bindings:
    """cuda.bindings.driver. Every call returns a status, and then its result."""

    CUstream_flags = enum.IntEnum("CUstream_flags", {"CU_STREAM_NON_BLOCKING": 1})
    CUstreamCaptureMode = enum.IntEnum("Mode", {"CU_STREAM_CAPTURE_MODE_THREAD_LOCAL": 1})

    def __init__(self, gpu):
        self._gpu = gpu

    @staticmethod
    def _ok(result=None):
        return (Status.CUDA_SUCCESS,) if result is None else (Status.CUDA_SUCCESS, result)

    def cuInit(self, Flags):
        return self._ok()

    def cuDeviceGet(self, ordinal):
        return self._ok(ordinal)

    def cuDevicePrimaryCtxRetain(self, dev):
        self._gpu.retained += 1
        return self._ok("primary")

    def cuDevicePrimaryCtxRelease(self, dev):
        self._gpu.retained -= 1
        return self._ok()

    def cuCtxPushCurrent(self, ctx):
        require(ctx == "primary" and self._gpu.retained > 0, "not the retained primary context")
        return self._ok(self._gpu.push())

    def cuCtxPopCurrent(self):
        return self._ok(self._gpu.pop() or "primary")

    def cuStreamCreate(self, Flags):
        return self._ok(self._gpu.create(self._gpu.streams, []))

    def cuStreamDestroy(self, hStream):
        return self._ok(self._gpu.destroy(self._gpu.streams, hStream))

    def cuStreamSynchronize(self, hStream):
        return self._ok(self._gpu.synchronize(hStream))

    def cuMemAlloc(self, bytesize):
        try:
            return self._ok(self._gpu.allocate(bytesize))
        except MemoryError:
            return Status.CUDA_ERROR_OUT_OF_MEMORY, None

    def cuMemFree(self, dptr):
        return self._ok(self._gpu.destroy(self._gpu.memory, dptr))

    def cuMemAllocHost(self, bytesize):
        return self._ok(self._gpu.allocate_pinned(bytesize).ctypes.data)

    def cuMemFreeHost(self, p):
        return self._ok(self._gpu.destroy(self._gpu.pinned, p))

    def cuMemcpyHtoDAsync(self, dstDevice, srcHost, ByteCount, hStream):
        return self._ok(self._gpu.copy(hStream, srcHost, dstDevice, ByteCount, upload=True))

    def cuMemcpyDtoHAsync(self, dstHost, srcDevice, ByteCount, hStream):
        return self._ok(self._gpu.copy(hStream, dstHost, srcDevice, ByteCount, upload=False))

    def cuStreamBeginCapture(self, hStream, mode):
        self._gpu.capturing[hStream] = []
        return self._ok()

    def cuStreamEndCapture(self, hStream):
        work = self._gpu.capturing.pop(hStream)
        if self._gpu.capture_fails:
            return Status.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, None
        return self._ok(self._gpu.create(self._gpu.graphs, work))

    def cuGraphInstantiate(self, hGraph, flags):
        return self._ok(self._gpu.create(self._gpu.graphs, self._gpu.graphs[hGraph]))

    def cuGraphDestroy(self, hGraph):
        return self._ok(self._gpu.destroy(self._gpu.graphs, hGraph))

    def cuGraphExecDestroy(self, hGraphExec):
        return self.cuGraphDestroy(hGraphExec)

    def cuGraphLaunch(self, hGraphExec, hStream):
        self._gpu.replays += 1
        for work in self._gpu.graphs[hGraphExec]:
            self._gpu.enqueue(hStream, work)
        return self._ok()


def pycuda_driver(gpu):
    class Error(Exception):
        pass

    class Context:
        push, pop = staticmethod(gpu.push), staticmethod(gpu.pop)

    class Stream:
        def __init__(self):
            self.handle = gpu.create(gpu.streams, [])

        def synchronize(self):
            gpu.synchronize(self.handle)

        def __del__(self):
            gpu.destroy(gpu.streams, self.handle)

    class DeviceAllocation(int):
        def free(self):
            gpu.destroy(gpu.memory, self)

    class HostAllocation:
        def __init__(self, host):
            self.__array_interface__, self._host = host.__array_interface__, host

        def free(self):
            gpu.destroy(gpu.pinned, self._host.ctypes.data)

    def mem_alloc(size):
        try:
            return DeviceAllocation(gpu.allocate(size))
        except MemoryError:
            raise Error("cuMemAlloc failed: out of memory") from None

    def copy(host, address, stream, upload):
        gpu.copy(stream.handle, host.ctypes.data, address, host.nbytes, upload)

    return types.SimpleNamespace(
        Error=Error,
        Context=Context,
        Stream=Stream,
        init=lambda: None,
        Device=lambda ordinal: types.SimpleNamespace(retain_primary_context=Context),
        mem_alloc=mem_alloc,
        pagelocked_empty=lambda size, dtype: np.asarray(HostAllocation(gpu.allocate_pinned(size))),
        memcpy_htod_async=lambda address, host, stream: copy(host, address, stream, upload=True),
        memcpy_dtoh_async=lambda host, address, stream: copy(host, address, stream, upload=False),
    )
