use dat::*;
use wire::DataId;

fn surface(format: PixelFormat, width: u32, height: u32, pixels: Vec<u8>) -> RenderSurface {
    RenderSurface { format, width, height, pixels: pixels.into(), ..RenderSurface::default() }
}

#[test]
fn four_bit_channels_stretch_to_the_full_range() {
    let image = surface(PixelFormat::A4R4G4B4, 1, 1, 0x8F10_u16.to_le_bytes().into()).rgba(&[], false).unwrap();
    assert_eq!(image.rgba, [0xFF, 0x11, 0x00, 0x88]);
}

#[test]
fn a_clip_map_has_holes_below_index_eight() {
    let (image, palette) = (surface(PixelFormat::P8, 3, 1, vec![7, 8, 9]), [Color::from_argb(0xFF01_0203); 9]);
    assert_eq!(image.rgba(&palette, true).unwrap().rgba, [[0; 4], [1, 2, 3, 255], [0; 4]].as_flattened());
    assert_eq!(image.rgba(&palette, false).unwrap().rgba[..4], [1, 2, 3, 255]);
}

#[test]
fn an_image_smaller_than_a_block_is_cropped_and_a_short_one_refused() {
    let white = [[0xFF; 4], [0; 4]].concat();
    assert_eq!(surface(PixelFormat::DXT1, 2, 1, white.clone()).rgba(&[], false).unwrap().rgba, [255; 8]);
    assert_eq!(surface(PixelFormat::DXT1, 5, 1, white).rgba(&[], false), Err(PixelError::TooShort));
}

#[test]
fn a_preview_averages_colour_by_alpha() {
    let rgba = [[200, 100, 0, 255], [0; 4]].as_flattened().repeat(32 * 16);
    let preview = Preview::of(RenderSurface::from_rgba(DataId::NONE, 64, 16, &rgba)).unwrap();
    assert_eq!((preview.width, preview.height, preview.is_whole()), (64, 16, false));
    assert_eq!(
        preview.image.rgba(&[], false).unwrap(),
        Image { width: 32, height: 8, rgba: [200, 100, 0, 127].repeat(256) }
    );
}

#[test]
fn a_paletted_preview_keeps_its_indices_and_a_small_image_is_its_own_preview() {
    let indices = (0..128 * 128_u16).flat_map(|pixel| (pixel % 128 / 4 + 300).to_le_bytes()).collect();
    let image = Preview::of(surface(PixelFormat::INDEX16, 128, 128, indices)).unwrap().image;
    assert_eq!((image.format, image.width, image.height), (PixelFormat::INDEX16, 32, 32));
    assert_eq!(image.pixels, (300..332_u16).flat_map(u16::to_le_bytes).collect::<Vec<_>>().repeat(32));
    assert!(Preview::of(image).unwrap().is_whole());
}
