"""Writes one picture into the working folder in many of the ways in which cameras, phones and editors save one.

Upright, its quarters are red, green, blue and yellow, in reading order.
"""

import struct
import zlib
from pathlib import Path

from PIL import Image, ImageCms

WIDTH, HEIGHT = 96, 64
COLORS = [(200, 30, 30), (30, 160, 60), (40, 60, 200), (240, 220, 40)]
ORIENTATION = 0x0112
# What a camera does to the upright picture, for each value of that tag.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def quarters(width, height):
    picture = Image.new("RGB", (2, 2))
    picture.putdata(COLORS)
    return picture.resize((width, height), Image.Resampling.NEAREST)


def write_png(name, width, height, depth, rows, coding=None):
    """Pillow writes neither 16-bit colour nor a header that is untrue."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0))
    header += chunk(b"cICP", coding) if coding else b""
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    with open(name, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b""))


upright = quarters(WIDTH, HEIGHT)
upright.save("plain.png")
upright.save("plain.jpg", quality=95)
upright.save("progressive.jpg", quality=95, progressive=True)
upright.convert("CMYK").save("cmyk.jpg", quality=95)
upright.quantize(4).save("palette.png")
upright.save("lossy.webp", quality=95)
upright.save("lossless.webp", lossless=True)
upright.save("jpeg-named.png", "JPEG", quality=95)
upright.convert("L").save("grey.jpg", quality=95)
upright.save("other.gif")
quarters(8688, 5792).save("fifty-megapixels.jpg", quality=95)

for value, turn in TURNS.items():
    exif = Image.Exif()
    exif[ORIENTATION] = value
    for extension in ("jpg", "png", "webp"):
        upright.transpose(turn).save(f"turned-{value}.{extension}", quality=95, exif=exif.tobytes())

# In this profile the first channel is blue and the last is red, so the pixels are right only if it is applied.
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
profile = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
for extension in ("jpg", "png", "webp"):
    Image.merge("RGB", upright.split()[::-1]).save(f"profiled.{extension}", quality=95, icc_profile=profile)

Path("no-end-marker.jpg").write_bytes(Path("plain.jpg").read_bytes()[:-2])

# A browser ignores a profile that is for another kind of pixels.
grey_profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
grey_profile = (grey_profile[:16] + b"GRAY" + grey_profile[20:]).replace(b"rTRC", b"kTRC")
upright.save("grey-profile.jpg", quality=95, icc_profile=grey_profile)

# In ITU-T H.273, primaries 1 are those of sRGB, and transfer 8 is linear.
linear = b"".join(
    struct.pack(">H", round(65535 * ((byte / 255 + 0.055) / 1.055) ** 2.4)) for byte in upright.tobytes()
)
linear_rows = [linear[y * 6 * WIDTH : (y + 1) * 6 * WIDTH] for y in range(HEIGHT)]
write_png("coded-linear.png", WIDTH, HEIGHT, 16, linear_rows, coding=bytes([1, 8, 0, 1]))

doubled = bytes(byte for byte in upright.tobytes() for _ in range(2))
row_size = 6 * WIDTH
write_png("deep.png", WIDTH, HEIGHT, 16, [doubled[y * row_size : (y + 1) * row_size] for y in range(HEIGHT)])
write_png("too-many-pixels.png", 20000, 20000, 8, [])
write_png("too-wide.png", 70000, 1, 8, [])

stripes = Image.new("L", (999, 666))
stripes.putdata([255 * (x % 2) for _ in range(666) for x in range(999)])
stripes.save("stripes.png")

# The clear half is green, which must not seep into the red one.
logo = Image.new("RGBA", (90, 30), (0, 255, 0, 0))
logo.paste((255, 0, 0, 255), (0, 0, 44, 30))
logo.save("half-clear.png")
