// No draw has vertex buffers. A vertex's index names an entry of `runs`, which leads to its triangle in `geometry` and
// to its transform in `parts`. The words are packed by list.rs and by the mesh and terrain builders in `assets`.

struct Lamp {
    // xyz: where it is. w: one over its range.
    place: vec4f,
    // rgb: its colour. a: its intensity, negative if it fades with distance and not with the square.
    color: vec4f,
}

struct Globals {
    to_clip: mat4x4f,
    // w: seconds, wrapping.
    eye: vec4f,
    // w: where fog begins.
    to_sun: vec4f,
    // w: one over the depth of the fog.
    sun: vec4f,
    ambient: vec4f,
    indoor_ambient: vec4f,
    fog: vec4f,
    lamps: array<Lamp, 64>,
    // For each ground texture: its layer, how often it repeats in a cell, whether it is water, and its tint.
    ground: array<vec4u, 64>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var geometry: texture_2d<u32>;
@group(0) @binding(2) var parts: texture_2d<u32>;
@group(0) @binding(3) var runs: texture_2d<u32>;
@group(0) @binding(4) var filtering: sampler;
@group(0) @binding(5) var layers_32: texture_2d_array<f32>;
@group(0) @binding(6) var layers_64: texture_2d_array<f32>;
@group(0) @binding(7) var layers_128: texture_2d_array<f32>;
@group(0) @binding(8) var layers_256: texture_2d_array<f32>;
@group(0) @binding(9) var layers_512: texture_2d_array<f32>;

const TABLE_WIDTH = 2048u;
const RUN_VERTICES = 48u;
const BLOCK_VERTICES = 384u;
const CELL_SIDE = 24.0;
const MASK_SHARPNESS = 0.1;

const INDOORS = 1u << 24u;
const DISTANT = 2u << 24u;
const CLEAR_OF_FOG = 4u << 24u;
const ON_SCREEN = 8u << 24u;
const HIGHLIGHTED = 16u << 24u;

const REPEATS = 1u << 16u;
const SEE_THROUGH = 2u << 16u;
const INVERTED = 4u << 16u;
const ADDITIVE = 8u << 16u;

// Both lie behind all scenery, and the sky behind what a doorway has wiped.
const WIPED_DEPTH = 0.99999;
const SKY_DEPTH = 0.999995;

fn entry(index: u32) -> vec2u {
    return vec2(index % TABLE_WIDTH, index / TABLE_WIDTH);
}

fn bytes(word: u32) -> vec4f {
    return vec4f((vec4(word) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0;
}

fn direction(word: u32) -> vec3f {
    return bytes(word).xyz * 2.0 - 1.0;
}

fn size_class(layer: u32) -> u32 {
    return (layer >> 11u) & 7u;
}

fn paint(layer: u32, uv: vec2f, across: vec2f, down: vec2f) -> vec4f {
    let index = layer & 2047u;
    var color = vec4(1.0);
    switch size_class(layer) {
        case 0u: { color = textureSampleGrad(layers_32, filtering, uv, index, across, down); }
        case 1u: { color = textureSampleGrad(layers_64, filtering, uv, index, across, down); }
        case 2u: { color = textureSampleGrad(layers_128, filtering, uv, index, across, down); }
        case 3u: { color = textureSampleGrad(layers_256, filtering, uv, index, across, down); }
        case 4u: { color = textureSampleGrad(layers_512, filtering, uv, index, across, down); }
        default: {}
    }
    return color;
}

// The one sampler repeats, so a texture that must not is kept clear of its edges, by half a texel of the coarsest
// mipmap that is read.
fn clamped(layer: u32, uv: vec2f, across: vec2f, down: vec2f) -> vec2f {
    let step = abs(across) + abs(down);
    let half_texel = 0.5 / f32(32u << size_class(layer));
    let margin = clamp(max(step.x, step.y) - half_texel, half_texel, 0.5);
    return clamp(uv, vec2(margin), vec2(1.0 - margin));
}

fn fogginess(place: vec3f) -> f32 {
    return (distance(place, globals.eye.xyz) - globals.to_sun.w) * globals.sun.w;
}

// A list of lamps is up to eight one-byte indices, ended by zero.
fn listed(lamps: vec2u, slot: u32) -> u32 {
    return (select(lamps.x, lamps.y, slot >= 4u) >> (slot % 4u * 8u)) & 63u;
}

// Each lamp makes up a share of what the light still lacks, so that where several meet, shapes are not washed out.
fn with_lamps(light: vec3f, lamps: vec2u, place: vec3f, normal: vec3f) -> vec3f {
    var lacking = saturate(1.0 - light);
    for (var slot = 0u; slot < 8u && listed(lamps, slot) != 0u; slot++) {
        let lamp = globals.lamps[listed(lamps, slot)];
        let to_lamp = lamp.place.xyz - place;
        let away = max(length(to_lamp), 0.001);
        // Light wraps a little way round to faces that are turned from it.
        let facing = max(dot(normal, to_lamp) / away + 0.5, 0.0) / 1.5;
        let spread = max(select(away * away, away, lamp.color.a < 0.0), 1.0);
        lacking *= 1.0 - lamp.color.rgb * saturate((1.0 - away * lamp.place.w) * abs(lamp.color.a) * facing / spread);
    }
    return 1.0 - lacking;
}

struct Surface {
    @builtin(position) clip: vec4f,
    // xyz: where it is. w: fogginess.
    @location(0) place: vec4f,
    @location(1) normal: vec3f,
    @location(2) light: vec3f,
    @location(3) uv: vec2f,
    @location(4) @interpolate(flat, either) tint: vec4f,
    // xy: lamps. z: layer and flags.
    @location(5) @interpolate(flat, either) words: vec3u,
}

fn surface(index: u32) -> Surface {
    var out: Surface;
    let run = textureLoad(runs, entry(index / RUN_VERTICES), 0);
    let corner = index % RUN_VERTICES;
    if corner >= (run.y & 31u) * 3u {
        // Past the end of a short run: a triangle with no area, out of view.
        out.clip = vec4(2.0, 2.0, 2.0, 1.0);
        return out;
    }
    let vertex = textureLoad(geometry, entry(run.x + corner * 2u), 0);
    let uv = bitcast<vec2f>(textureLoad(geometry, entry(run.x + corner * 2u + 1u), 0).xy);
    let part = (run.y >> 5u) * 4u;
    let x = bitcast<vec4f>(textureLoad(parts, entry(part), 0));
    let y = bitcast<vec4f>(textureLoad(parts, entry(part + 1u), 0));
    let z = bitcast<vec4f>(textureLoad(parts, entry(part + 2u), 0));
    let style = textureLoad(parts, entry(part + 3u), 0);

    let local = vec4(bitcast<vec3f>(vertex.xyz), 1.0);
    let place = vec3(dot(x, local), dot(y, local), dot(z, local));
    // Cofactors keep a normal square to its face when a part is stretched.
    let turned = direction(vertex.w) * mat3x3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    out.normal = turned * inverseSqrt(max(dot(turned, turned), 1e-20));

    out.clip = globals.to_clip * vec4(place, 1.0);
    out.clip.z = select(out.clip.z, out.clip.w * SKY_DEPTH, (style.z & DISTANT) != 0u);
    out.clip = select(out.clip, vec4(place.xy, 0.0, 1.0), (style.z & ON_SCREEN) != 0u);
    out.place = vec4(place, select(fogginess(place), 0.0, (style.z & CLEAR_OF_FOG) != 0u));

    // x: opacity. y: luminosity, which replaces the surface's own. z: how much sunlight it takes.
    let levels = bytes(style.z);
    let sunlight = globals.sun.rgb * levels.z * max(dot(out.normal, globals.to_sun.xyz), 0.0);
    let highlight = select(0.0, 0.25, (style.z & HIGHLIGHTED) != 0u);
    out.light = select(globals.ambient.rgb + sunlight, globals.indoor_ambient.rgb, (style.z & INDOORS) != 0u)
        + select(bytes(run.z).w, levels.y, levels.y > 0.0) + highlight;
    out.tint = bytes(run.w) * vec4(vec3(1.0 + highlight), levels.x);
    out.uv = uv + vec2f(vec2(style.w & 65535u, style.w >> 16u)) / 65536.0;
    out.words = vec3(style.xy, run.z);
    return out;
}

@vertex
fn mesh_vertex(@builtin(vertex_index) index: u32) -> Surface {
    return surface(index);
}

// The lit colour, with the texture's own alpha.
fn shade(in: Surface) -> vec4f {
    let across = dpdx(in.uv);
    let down = dpdy(in.uv);
    let uv = select(clamped(in.words.z, in.uv, across, down), in.uv, (in.words.z & REPEATS) != 0u);
    let texel = paint(in.words.z, uv, across, down);
    let light = with_lamps(in.light, in.words.xy, in.place.xyz, in.normal);
    return vec4(texel.rgb * in.tint.rgb * light, texel.a);
}

fn fogged(color: vec3f, amount: f32) -> vec4f {
    return vec4(mix(color, globals.fog.rgb, saturate(amount)), 1.0);
}

@fragment
fn solid(in: Surface) -> @location(0) vec4f {
    return fogged(shade(in).rgb, in.place.w);
}

@fragment
fn cutout(in: Surface) -> @location(0) vec4f {
    let color = shade(in);
    if color.a < 0.4 {
        discard;
    }
    return fogged(color.rgb, in.place.w);
}

// Premultiplied, so that one blend state serves glass and glow alike and they can be sorted together.
@fragment
fn blended(in: Surface) -> @location(0) vec4f {
    let color = shade(in);
    let own = select(1.0, color.a, (in.words.z & SEE_THROUGH) != 0u);
    let alpha = select(own, 1.0 - own, (in.words.z & INVERTED) != 0u) * in.tint.a;
    let glow = vec4(color.rgb * (1.0 - saturate(in.place.w)), 0.0);
    return select(fogged(color.rgb, in.place.w), glow, (in.words.z & ADDITIVE) != 0u) * alpha;
}

@vertex
fn doorway_vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return surface(index).clip;
}

@vertex
fn wipe_vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let clip = surface(index).clip;
    return vec4(clip.xy, clip.w * WIPED_DEPTH, clip.w);
}

@fragment
fn unseen() -> @location(0) vec4f {
    return vec4(0.0);
}

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) place: vec4f,
    @location(1) normal: vec3f,
    @location(2) light: vec3f,
    @location(3) uv: vec2f,
    @location(4) @interpolate(flat, either) coats: vec4u,
    @location(5) @interpolate(flat, either) lamps: vec2u,
}

@vertex
fn ground_vertex(@builtin(vertex_index) index: u32) -> Ground {
    let block = textureLoad(runs, entry(index / BLOCK_VERTICES), 0);
    let cell = index % BLOCK_VERTICES / 6u;
    let heights = bitcast<vec4f>(textureLoad(geometry, entry(block.x + cell * 3u), 0));
    let normals = textureLoad(geometry, entry(block.x + cell * 3u + 1u), 0);
    var out: Ground;
    out.coats = textureLoad(geometry, entry(block.x + cell * 3u + 2u), 0);

    // Corners count anticlockwise from the south-west. The other diagonal is the same triangles, one corner on.
    let corner = (((0x320210u >> (index % 6u * 4u)) & 3u) + (out.coats.w & 1u)) & 3u;
    let inside = vec2(f32(((corner + 1u) >> 1u) & 1u), f32(corner >> 1u));
    let blocks_away = vec2f(vec2(block.y & 65535u, block.y >> 16u)) - 256.0;
    let south_west = (blocks_away * 8.0 + vec2f(vec2(cell / 8u, cell % 8u))) * CELL_SIDE;
    let place = vec3(south_west + inside * CELL_SIDE, heights[corner]);

    out.clip = globals.to_clip * vec4(place, 1.0);
    out.place = vec4(place, fogginess(place));
    out.normal = normalize(direction(normals[corner]));
    out.light = globals.ambient.rgb + globals.sun.rgb * max(dot(out.normal, globals.to_sun.xyz), 0.0);
    out.uv = vec2(inside.x, 1.0 - inside.y);
    for (var slot = 0u; slot < 8u && listed(block.zw, slot) != 0u; slot++) {
        let index = listed(block.zw, slot);
        let lamp = globals.lamps[index].place;
        if distance(lamp.xy, clamp(lamp.xy, south_west, south_west + CELL_SIDE)) * lamp.w < 1.0 {
            out.lamps = vec2((out.lamps.x << 8u) | index, (out.lamps.y << 8u) | (out.lamps.x >> 24u));
        }
    }
    return out;
}

@fragment
fn ground(in: Ground) -> @location(0) vec4f {
    let across = dpdx(in.uv);
    let down = dpdy(in.uv);
    var color = vec3(0.0);
    // Coats are 16 bits each, topmost first: a texture, a mask for all but the last, and the mask's quarter turns.
    var uncovered = 1.0;
    for (var slot = 0u; slot < 6u && uncovered > 0.004; slot++) {
        let word = select(select(in.coats.x, in.coats.y, slot >= 2u), in.coats.z, slot >= 4u) >> (slot % 2u * 16u);
        var cover = 1.0;
        let mask = globals.ground[(word >> 6u) & 63u].x;
        if (word & 16384u) != 0u {
            // Masks are read from finer mipmaps, or a road seen at a low angle would melt into its verges.
            var uv = clamped(mask, in.uv, across * MASK_SHARPNESS, down * MASK_SHARPNESS);
            uv = select(uv, vec2(1.0 - uv.y, uv.x), (word & 4096u) != 0u);
            uv = select(uv, 1.0 - uv, (word & 8192u) != 0u);
            cover = 1.0 - paint(mask, uv, across * MASK_SHARPNESS, down * MASK_SHARPNESS).r;
        }
        if cover > 0.004 {
            let coat = globals.ground[word & 63u];
            let repeats = f32(coat.y);
            var uv = in.uv * repeats;
            if coat.z != 0u {
                uv += sin(in.place.yx * 0.2618 + globals.eye.w) * 0.02;
            }
            let texel = paint(coat.x, uv, across * repeats, down * repeats).rgb * bytes(coat.w).rgb;
            color += texel * cover * uncovered;
            uncovered *= 1.0 - cover;
        }
    }
    let light = with_lamps(in.light, in.lamps, in.place.xyz, in.normal);
    return fogged(color * light, in.place.w);
}
