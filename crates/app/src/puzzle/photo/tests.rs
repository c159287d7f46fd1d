use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{GenericImageView, GrayImage, ImageEncoder, ImageFormat, Luma, Rgb, Rgba};
use moxcms::ColorProfile;

use super::*;
use crate::kit::Language;
use crate::puzzle::photo_limits::KEPT_SIDE;

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
const TURN_CLOCKWISE: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
const GREEN: [u8; 3] = [96, 159, 78];
/// [`GREEN`] read as Adobe RGB, in sRGB.
const ADOBE_GREEN: [u8; 3] = [41, 160, 70];

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// An empty profile or empty Exif data is left out.
fn tagged(picture: &DynamicImage, format: ImageFormat, icc: &[u8], exif: &[u8]) -> Vec<u8> {
    fn write(picture: &DynamicImage, mut encoder: impl ImageEncoder, icc: &[u8], exif: &[u8]) {
        encoder.set_icc_profile(icc.to_vec()).unwrap();
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }
    let mut bytes = Vec::new();
    match format {
        ImageFormat::Png => write(picture, PngEncoder::new(&mut bytes), icc, exif),
        ImageFormat::WebP => write(picture, WebPEncoder::new_lossless(&mut bytes), icc, exif),
        _ => write(picture, JpegEncoder::new_with_quality(&mut bytes, 100), icc, exif),
    }
    bytes
}

fn green() -> DynamicImage {
    RgbImage::from_pixel(8, 4, Rgb(GREEN)).into()
}

fn png_chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let body = [name, data].concat();
    [&(data.len() as u32).to_be_bytes(), &body[..], &crc32fast::hash(&body).to_be_bytes()].concat()
}

/// [`green`] as a PNG, with this chunk straight after the header.
fn green_png_with(chunk: &[u8]) -> Vec<u8> {
    let png = encoded(green(), ImageFormat::Png);
    [&png[..33], chunk, &png[33..]].concat()
}

#[track_caller]
fn assert_colour(bytes: &[u8], expected: [u8; 3]) {
    let got = decode(bytes).unwrap().get_pixel(0, 0).0;
    let is_near = got.iter().zip(expected).all(|(got, expected)| got.abs_diff(expected) <= 3);
    assert!(is_near, "{got:?} is not {expected:?} in {:?}", image::guess_format(bytes));
}

fn complaint(bytes: &[u8]) -> String {
    crate::kit::text::add_text(teahouse_assets::PUZZLE);
    Language::English.say(&decode(bytes).unwrap_err())
}

#[test]
fn each_format_is_told_by_its_content() {
    for format in FORMATS {
        assert_eq!(decode(&encoded(RgbImage::new(6, 4), format)).unwrap().dimensions(), (6, 4));
    }
}

#[test]
fn a_photo_taken_sideways_comes_upright() {
    let left_white = RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]));
    let left_white = DynamicImage::from(left_white);
    let labelled = [b"Exif\0\0", TURN_CLOCKWISE].concat();
    let mut files = FORMATS.map(|format| tagged(&left_white, format, &[], TURN_CLOCKWISE)).to_vec();
    files.extend(FORMATS.map(|format| tagged(&left_white, format, &[], &labelled)));
    let png = encoded(left_white, ImageFormat::Png);
    let (pixels, end) = png.split_at(png.len() - 12);
    files.push([pixels, &png_chunk(b"eXIf", TURN_CLOCKWISE), end].concat());
    for file in files {
        let upright = decode(&file).unwrap();
        assert_eq!(upright.dimensions(), (16, 32));
        assert!(upright.get_pixel(8, 2)[0] > 200 && upright.get_pixel(8, 30)[0] < 50);
    }
}

#[test]
fn clear_pixels_become_paper() {
    let clear = encoded(RgbaImage::from_pixel(2, 2, Rgba([255, 0, 0, 0])), ImageFormat::Png);
    assert_eq!(decode(&clear).unwrap().get_pixel(0, 0).0, Theme::TEAHOUSE.paper.fill.to_array());
}

#[test]
fn a_long_thin_picture_keeps_a_pixel_of_height() {
    let strip = decode(&encoded(RgbImage::new(8000, 1), ImageFormat::Png)).unwrap();
    assert_eq!(strip.dimensions(), (KEPT_SIDE, 1));
}

#[test]
fn refusals_name_their_cause() {
    assert!(complaint(b"\0\0\0\x18ftypheic\0\0\0\0").contains("HEIC"));
    assert!(complaint(b"GIF89a......").contains("GIF"));
    assert!(complaint(b"").contains("not a picture"));
    let wide = encoded(GrayImage::new(1_000_001, 1), ImageFormat::Png);
    assert!(complaint(&wide).contains("pixels wide"));
    let mut png = encoded(RgbImage::new(64, 64), ImageFormat::Png);
    assert!(complaint(&png[..png.len() / 2]).contains("damaged"));

    png[16..24].copy_from_slice(&[0, 0, 0x80, 0, 0, 0, 0x80, 0]);
    let checksum = crc32fast::hash(&png[12..29]).to_be_bytes();
    png[29..33].copy_from_slice(&checksum);
    assert!(complaint(&png).contains("110 megapixels"));
}

#[test]
fn a_profile_is_applied_once_whether_chosen_or_attached() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("photo");
    let profiles = [
        (ColorProfile::new_adobe_rgb(), ADOBE_GREEN),
        (ColorProfile::new_display_p3(), [73, 161, 66]),
        (ColorProfile::new_srgb(), GREEN),
    ];
    for (profile, expected) in profiles {
        for format in FORMATS {
            let file = tagged(&green(), format, &profile.encode().unwrap(), &[]);
            assert_colour(&file, expected);
            std::fs::write(&path, file).unwrap();
            let copy = decode(&import(&path).unwrap()).unwrap().get_pixel(0, 0).0;
            assert!(copy[0].abs_diff(expected[0]) <= 6, "{copy:?} is not {expected:?}");
        }
    }
}

#[test]
fn a_png_may_name_its_colours_by_number() {
    let display_p3 = [12, 13, 0, 1];
    assert_colour(&green_png_with(&png_chunk(b"cICP", &display_p3)), [73, 161, 66]);
    let hdr = [9, 16, 0, 1];
    assert_colour(&green_png_with(&png_chunk(b"cICP", &hdr)), GREEN);
}

#[test]
fn a_camera_may_name_adobe_rgb_in_exif_alone() {
    let exif = |colour_space: &[u8], index: &[u8]| {
        let first = b"II\x2a\0\x08\0\0\0\x01\0\x69\x87\x04\0\x01\0\0\0\x1a\0\0\0\0\0\0\0";
        let second = b"\x02\0\x01\xa0\x03\0\x01\0\0\0";
        let pointer = b"\0\0\x05\xa0\x04\0\x01\0\0\0\x38\0\0\0\0\0\0\0";
        let third = b"\x01\0\x01\0\x02\0\x04\0\0\0";
        [first, &second[..], colour_space, pointer, third, index, &[0; 4]].concat()
    };
    let adobe = exif(b"\xff\xff", b"R03\0");
    let srgb = ColorProfile::new_srgb().encode().unwrap();
    for format in FORMATS {
        assert_colour(&tagged(&green(), format, &[], &adobe), ADOBE_GREEN);
        assert_colour(&tagged(&green(), format, &srgb, &adobe), GREEN);
        assert_colour(&tagged(&green(), format, &[], &adobe[..60]), GREEN);
        assert_colour(&tagged(&green(), format, &[], &exif(b"\xff\xff", b"R98\0")), GREEN);
        assert_colour(&tagged(&green(), format, &[], &exif(b"\x01\0", b"R03\0")), GREEN);
    }
}

#[test]
fn a_grey_profile_applies_to_a_grey_picture() {
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    let grey = GrayImage::from_pixel(8, 8, Luma([128])).into();
    for format in FORMATS {
        assert_colour(&tagged(&grey, format, &linear, &[]), [188; 3]);
    }
}

/// A profile in which only the black ink shows, and darkens the paper to a tenth of its lightness.
fn cmyk_profile() -> Vec<u8> {
    let mut header = ColorProfile::new_adobe_rgb().encode().unwrap()[..128].to_vec();
    header[12..24].copy_from_slice(b"prtrCMYKLab ");
    let identity = [1, 0, 0, 0, 1, 0, 0, 0, 1].map(|one| [0, one, 0, 0]).concat();
    let straight = Vec::from_iter(0..=u8::MAX);
    let grid = [255, 128, 128, 26, 128, 128].repeat(8);
    let kind = b"mft1\0\0\0\0\x04\x03\x02\0".to_vec();
    let table = [kind, identity, straight.repeat(4), grid, straight.repeat(3)].concat();
    let length = (table.len() as u32).to_be_bytes();
    [&header[..], b"\0\0\0\x01A2B0\0\0\0\x90", &length, &table].concat()
}

#[test]
fn a_cmyk_profile_applies_to_a_cmyk_jpeg() {
    let segment = |marker: u8, data: &[u8]| {
        [&[0xFF, marker][..], &(data.len() as u16 + 2).to_be_bytes(), data].concat()
    };
    // The encoder cannot write CMYK. This is one empty block of each ink, which means half of it.
    let one_code = |table: u8| segment(0xC4, &[&[table, 1][..], &[0; 16]].concat());
    let jpeg = |icc: &[u8]| {
        let parts = [
            vec![0xFF, 0xD8],
            segment(0xE2, &[b"ICC_PROFILE\0\x01\x01", icc].concat()),
            segment(0xEE, b"Adobe\0\x64\0\0\0\0\0"),
            segment(0xDB, &[&[0][..], &[1; 64]].concat()),
            segment(0xC0, &[8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]),
            one_code(0x00),
            one_code(0x10),
            segment(0xDA, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]),
            vec![0, 0xFF, 0xD9],
        ];
        parts.concat()
    };
    assert_colour(&jpeg(b"not a profile"), [64; 3]);
    assert_colour(&jpeg(&cmyk_profile()), [77; 3]);
}

#[test]
fn a_profile_that_does_not_fit_or_is_damaged_changes_nothing() {
    let adobe_with = |change: fn(&mut ColorProfile)| {
        let mut profile = ColorProfile::new_adobe_rgb();
        change(&mut profile);
        profile.encode().unwrap()
    };
    let profiles = [
        ColorProfile::new_gray_with_gamma(1.0).encode().unwrap(),
        cmyk_profile(),
        adobe_with(|profile| profile.red_colorant.x = 0.0),
        adobe_with(|profile| profile.green_trc = None),
        adobe_with(|_| {})[..200].to_vec(),
        b"not a profile".to_vec(),
    ];
    for profile in profiles {
        for format in FORMATS {
            assert_colour(&tagged(&green(), format, &profile, &[]), GREEN);
        }
    }
    assert_colour(&green_png_with(&png_chunk(b"iCCP", b"name\0\0not deflate")), GREEN);
}

#[test]
fn a_profiles_description_is_not_read() {
    let icc = ColorProfile::new_adobe_rgb().encode().unwrap();
    let parsed = colour::parse(&icc).unwrap();
    assert!(parsed.description.is_none() && parsed.red_trc.is_some());
}

#[test]
fn a_profile_does_not_tint_the_paper() {
    let clear = RgbaImage::new(2, 2).into();
    let icc = ColorProfile::new_pro_photo_rgb().encode().unwrap();
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        let picture = decode(&tagged(&clear, format, &icc, &[])).unwrap();
        assert_eq!(picture.get_pixel(0, 0).0, Theme::TEAHOUSE.paper.fill.to_array());
    }
}

#[test]
fn an_inflating_profile_is_refused_and_inflating_text_is_skipped() {
    // The two chunks have the same layout.
    let mut text = Vec::new();
    let long = png::text_metadata::ZTXtChunk::new("name", "x".repeat(17 << 20));
    png::text_metadata::EncodableTextChunk::encode(&long, &mut text).unwrap();
    let profile = png_chunk(b"iCCP", &text[8..text.len() - 4]);
    assert!(complaint(&green_png_with(&profile)).contains("damaged"));
    assert_colour(&green_png_with(&text), GREEN);
}

#[test]
fn a_webp_chunk_longer_than_its_file_is_skipped() {
    let mut webp = tagged(&green(), ImageFormat::WebP, &[], TURN_CLOCKWISE);
    let name = webp.windows(4).position(|it| it == b"EXIF").unwrap();
    webp[name + 4..name + 8].copy_from_slice(&0xF000_0000_u32.to_le_bytes());
    assert_colour(&webp, GREEN);
}

#[test]
fn shrinking_averages_and_hides_the_colour_of_clear_pixels() {
    let stripes = |even: [u8; 4], odd: [u8; 4]| {
        let pixel = |x, _| Rgba(if x % 2 == 0 { even } else { odd });
        encoded(RgbaImage::from_fn(2 * KEPT_SIDE, 2, pixel), ImageFormat::Png)
    };
    assert_colour(&stripes([200, 0, 40, 255], [100, 50, 0, 255]), [150, 25, 20]);
    let [red, green, blue, _] = Theme::TEAHOUSE.paper.fill.to_array();
    assert_colour(&stripes([red, green, blue, 255], [0, 0, 255, 0]), [red, green, blue]);
}

#[test]
fn an_interlaced_png_has_every_pixel_in_place() {
    // The pass of each pixel, as the PNG standard draws it.
    let passes = [b"16462646", b"77777777", b"56565656", b"77777777", b"36463646"];
    let pass_of = |x: u32, y: u32| passes[[0, 1, 2, 3, 4, 1, 2, 3][y as usize % 8]][x as usize % 8];
    for (width, height) in [(1, 1), (3, 9), (11, 2), (13, 11)] {
        let picture = GrayImage::from_fn(width, height, |x, y| Luma([(y * width + x) as u8]));
        let mut rows = Vec::new();
        for (pass, y) in (b'1'..=b'7').flat_map(|pass| (0..height).map(move |y| (pass, y))) {
            let columns = (0..width).filter(|&x| pass_of(x, y) == pass);
            let row: Vec<_> = columns.map(|x| picture[(x, y)][0]).collect();
            if !row.is_empty() {
                rows.push(0);
                rows.extend(row);
            }
        }
        // The encoder cannot interlace, but it deflates a profile just as rows are deflated.
        let carrier = tagged(&green(), ImageFormat::Png, &rows, &[]);
        let length = u32::from_be_bytes(*carrier[33..].first_chunk().unwrap()) as usize;
        let deflated = &carrier[41..41 + length][3..];
        let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, 0, 0, 0, 1]].concat();
        let chunks =
            [png_chunk(b"IHDR", &header), png_chunk(b"IDAT", deflated), png_chunk(b"IEND", &[])];
        let png = [&carrier[..8], &chunks.concat()].concat();
        assert_eq!(decode(&png).unwrap().into_luma8(), picture);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_16_bit_png_is_never_whole_in_memory() {
    use std::io::Write;

    // Peak memory belongs to the process, so the test runs again in one of its own.
    if std::env::var_os("PHOTO_TEST_ALONE").is_none() {
        let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
        alone.arg("a_16_bit_png_is_never_whole_in_memory").env("PHOTO_TEST_ALONE", "1");
        let report = String::from_utf8(alone.output().unwrap().stdout).unwrap();
        assert!(report.contains("ok. 1 passed"), "{report}");
        return;
    }
    let peak_megabytes = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<u64>().unwrap() >> 10
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 16_000, 500);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header().unwrap();
    let mut stream = writer.stream_writer().unwrap();
    let row = [96, 96, 159, 159, 78, 78, 255, 255].repeat(16_000);
    (0..500).for_each(|_| stream.write_all(&row).unwrap());
    stream.finish().unwrap();
    writer.finish().unwrap();

    let before = peak_megabytes();
    assert_colour(&file, GREEN);
    let grown = peak_megabytes().saturating_sub(before);
    assert!(grown < 24, "took {grown} MB, where the whole picture is 61");
}
