import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgeear_calibration.demo import demo_frame
from edgeear_runtime import ImageError, Nv12
from edgeear_runtime.postprocess import overlap
from edgeear_runtime.preprocess import cut_ear, cut_window, fit, letterbox, shapes_for
from edgeear_runtime.yuv import Yuv

# Smooth, so that halving its colours loses little, and steep, so that a shift would show.
WAVES = np.indices((120, 160)).transpose(1, 2, 0) @ [[0.09, 0.02, -0.06], [0.03, 0.1, 0.07]]
PICTURE = (128 + 90 * np.sin(WAVES)).astype(np.uint8)


def nv12_of(frame, stride=None):
    height, width = frame.shape[:2]
    planar = cv2.cvtColor(frame, cv2.COLOR_BGR2YUV_I420)
    buffer = np.full((height * 3 // 2, stride or width), 255, np.uint8)
    buffer[:height, :width] = planar[:height]
    buffer[height:, :width] = planar[height:].reshape(2, -1).T.reshape(-1, width)
    return buffer[:, :width]


@pytest.mark.parametrize("stride", [1280, 1281, 1536])
def test_nv12_with_any_stride_gives_the_ears_of_bgr_and_is_never_converted_whole(
    pipeline, monkeypatch, stride
):
    frame = demo_frame(1280, 720, 3)
    planes = nv12_of(frame, stride)
    monkeypatch.setattr(Yuv, "bgr", None)
    picture = Nv12(planes)
    assert all(np.shares_memory(plane, planes) for plane in (picture.luma, *picture.chroma))
    ours, theirs = (sorted(ear.box for ear in pipeline(image)) for image in (picture, frame))
    assert len(ours) == len(theirs) == 3
    assert all(any(overlap(box, other) > 0.8 for other in theirs) for box in ours)
    assert pipeline(picture) == pipeline(Nv12(planes.copy()))


@given(st.floats(-5, 140), st.floats(-5, 100), st.floats(10, 40), st.integers(31, 48))
def test_crops_are_those_of_the_converted_frame(x, y, side, samples):
    picture = Nv12(nv12_of(PICTURE, 192))
    for cut in (cut_ear, cut_window):
        ours, theirs = np.zeros((2, samples, samples, 3), np.uint8)
        cut(picture, (x, y, x + side, y + side), 1.2, ours)
        cut(picture.bgr(), (x, y, x + side, y + side), 1.2, theirs)
        assert cv2.absdiff(ours, theirs).mean() < 8
        greys = (cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY) for crop in (ours, theirs))
        assert cv2.absdiff(*greys).max() <= 3


@pytest.mark.parametrize("long_side", [64, 96, 320])
@pytest.mark.parametrize("size", [(160, 120), (150, 86), (62, 118)])
def test_the_small_copy_is_that_of_the_converted_frame(size, long_side):
    picture = Nv12(nv12_of(PICTURE[: size[1], : size[0]].copy()))
    placement = fit(size, shapes_for(long_side), centred=True)
    ours, theirs = np.zeros((2, *placement.shape[1:]), np.uint8)
    letterbox(picture, placement, ours)
    letterbox(picture.bgr(), placement, theirs)
    assert cv2.absdiff(ours, theirs).mean() < 5


@pytest.mark.parametrize(
    ("options", "yuv"),
    [
        ({}, (123, 91, 175)),
        ({"bt709": True}, (117, 96, 174)),
        ({"full_range": True}, (124, 86, 182)),
    ],
)
def test_each_colour_standard_gives_the_same_orange(options, yuv):
    planes = np.array([[yuv[0]] * 2, [yuv[0]] * 2, yuv[1:]], np.uint8)
    assert Nv12(planes, **options).bgr()[0, 0].tolist() == pytest.approx([50, 100, 200], abs=3)


@pytest.mark.parametrize(
    "planes",
    [np.zeros(shape, np.uint8) for shape in [(6, 4, 3), (8, 4), (6, 5), (0, 4), (24,)]]
    + [np.zeros((6, 4), np.uint16), bytes(24)],
)
def test_wrong_planes_are_refused(planes):
    with pytest.raises(ImageError, match="NV12 planes must"):
        Nv12(planes)
