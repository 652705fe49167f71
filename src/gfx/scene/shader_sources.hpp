#pragma once

#include <string_view>

// Colours are lit as they are written, in sRGB, which keeps shade as rich as a painter would mix it.
namespace qm::gfx::glsl {

inline constexpr std::string_view common = R"(
layout(std140) uniform Scene {
  mat4 lens;
  vec4 eye, toward_sun, sunlight, skylight, zenith, horizon;
  mat3x4 to_shadow;
  vec4 volume_scale, volume_offset, ink;
  vec4 rays[3], light_places[MAX_LIGHTS], light_colours[MAX_LIGHTS];
};
vec3 graded(vec3 colour) { return mix(colour, vec3(dot(colour, vec3(0.3, 0.55, 0.15))), toward_sun.w); }
float fog_at(vec3 place) {
  vec3 away = place - eye.xyz;
  float thickness = dot(away, away) * horizon.w;
  return thickness / (1.0 + thickness);
}
)";

inline constexpr std::string_view surface_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place_in;
layout(location = 2) in vec4 facing;
layout(location = 3) in vec4 colour_and_role;
layout(location = 4) in vec4 finish_in;
uniform vec4 recipes[PATTERNS * 4];
// Whatever varies evenly across a triangle is worked out here, and not for each pixel.
out vec3 world, normal, shadow_place, volume_place;
// In the pattern's cells, and in its noise.
out vec4 pattern_place;
out vec2 place;
flat out vec3 colour;
flat out vec4 finish, courses, joints, scale, strengths;
#if MOVES
layout(location = 5) in vec4 frame_x;
layout(location = 6) in vec4 frame_y;
layout(location = 7) in vec4 frame_z;
layout(location = 8) in vec4 dye_and_rim;
layout(location = 9) in vec4 flash_in;
layout(location = 10) in vec4 beacon;
uniform vec4 bones[BONES * 3];
flat out vec4 flash;
#if COATED
// The place within the model, and which coat it wears, counted from 1.
out vec4 coat;
#endif

// In metres: where a beacon starts to show and where it is full, and its line's greatest width.
const float beacon_from = 5.5, beacon_full = 9.0, widest_beacon = 0.22;
// Its line is set back this far, so that it goes round the whole model and not round each piece.
const float beacon_setback = 0.25;

void outline(float lit) {
  float pixel_width = dot(vec4(world, 1.0), lens[3]) * ink.x;
  float inked = clamp(ink.y, ink.z * pixel_width, ink.w * pixel_width);
  float bold = max(inked, min(max(2.0, ink.w) * pixel_width, widest_beacon));
  world += normal * mix(inked, bold, lit);
  world += normalize(world - eye.xyz) * (beacon_setback * lit);
  flash = vec4(mix(vec3(0.17, 0.1, 0.09), beacon.rgb, lit), 1.0);
}
#endif
void main() {
  int pattern = int(finish_in.x * 255.0 + 0.5);
  int recipe = pattern < PATTERNS ? pattern * 4 : 0;
  courses = recipes[recipe];
  joints = recipes[recipe + 1];
  scale = recipes[recipe + 2];
  strengths = recipes[recipe + 3];
  place = place_in;
  pattern_place = vec4(place_in * courses.xy + 0.013, place_in * scale.xy);
  colour = colour_and_role.rgb;
  finish = vec4(finish_in.yz, 0.0, 0.0);
#if MOVES
  int bone = int(finish_in.w * 255.0 + 0.5) * 3;
  mat3x4 pose = mat3x4(bones[bone], bones[bone + 1], bones[bone + 2]);
  mat3x4 frame = mat3x4(frame_x, frame_y, frame_z);
  world = vec4(vec4(position, 1.0) * pose, 1.0) * frame;
  normal = vec4(vec4(facing.xyz, 0.0) * pose, 0.0) * frame;
  normal /= max(length(normal), 1e-6);
  float role = colour_and_role.a * 255.0;
  flash = flash_in;
#if COATED
  coat = vec4(position, float(pattern + 1 - PATTERNS));
#endif
  finish.z = dye_and_rim.a;
  float range = distance(vec3(frame_x.w, frame_y.w, frame_z.w), eye.xyz);
  finish.w = beacon.a * smoothstep(beacon_from, beacon_full, range);
  finish.y = max(finish.y, 0.75 * finish.w);
  if (role > 1.5) {
    outline(finish.w);
  } else if (role > 0.5) {
    colour *= dye_and_rim.rgb;
  }
  vec3 lit_at = mix(world, eye.xyz, volume_offset.w);
  vec3 soft_at = lit_at + vec3(0.0, volume_scale.w, 0.0);
#else
  world = position;
  normal = facing.xyz;
  vec3 lit_at = world;
  vec3 soft_at = world + normal * volume_scale.w * 1.5;
#endif
  shadow_place = vec4(lit_at + normal * sunlight.w * 1.9, 1.0) * to_shadow;
  volume_place = soft_at * volume_scale.xyz + volume_offset.xyz;
  gl_Position = vec4(world, 1.0) * lens;
})";

inline constexpr std::string_view surface_fragment = R"(
uniform sampler2D noise;
uniform highp sampler2DShadow shadow_map;
uniform highp sampler3D volume;
in vec3 world, normal, shadow_place, volume_place;
in vec4 pattern_place;
in vec2 place;
flat in vec3 colour;
flat in vec4 finish, courses, joints, scale, strengths;
#if MOVES
flat in vec4 flash;
#endif
#if COATED
in vec4 coat;
#endif
out vec4 pixel;

const vec3 indoors = vec3(0.84, 0.78, 0.75);
const vec3 indoors_by_night = vec3(0.52, 0.46, 0.58);
const vec3 lamplight = vec3(0.42, 0.32, 0.12);
const vec3 corner_shade = vec3(0.6, 0.55, 0.66);

// Cells and joints fade to their average as they shrink toward a pixel, so nothing shimmers.
float pattern() {
#if MOVES && !FINE
  return 0.0;
#endif
  vec2 at = pattern_place.xy;
  vec2 blur = fwidth(at) + 1e-4;
  at.x += floor(at.y) * courses.z;
  vec2 within = fract(at);
  vec2 clear = clamp(1.5 - blur * 3.0, 0.0, 1.0);
  vec2 from_joint = 0.5 - abs(within - 0.5);
  vec2 covered = (min(from_joint + blur * 0.5, joints.xy) - max(from_joint - blur * 0.5, -joints.xy)) / blur;
  covered = mix(joints.xy * 2.0, max(covered, 0.0), clear);
  float tone = max(covered.x, covered.y) * joints.z + dot(texture(noise, pattern_place.zw) - 0.5, strengths);
#if FINE
  vec2 dice = fract(floor(at) * vec2(0.3719, 0.6133));
  float lot = fract((dice.x + 1.3) * (dice.y + 2.7) * 43.7) - 0.5;
  tone += lot * courses.w * clear.x * clear.y + (from_joint.x * 2.0 - 0.5) * joints.w * clear.x +
          (0.5 - within.y) * scale.z * clear.y;
#endif
#if FINE && !MOVES
  tone += dot(texture(noise, place * 0.021).rg - 0.5, vec2(0.9, 0.55)) * scale.w;
#endif
  return tone;
}

#if COATED
float lumps(vec3 at) {
  at += 0.8 * sin(at.yzx * 1.37 + vec3(1.0, 2.0, 4.0));
  return dot(sin(at), cos(at.zxy * 0.83 + 1.0));
}

vec3 over(vec3 under, vec3 paint, float inside, float blur) {
  return mix(under, paint, clamp(inside / blur + 0.5, 0.0, 1.0));
}

// `blur` is the width of a pixel, in metres.
vec3 coat_colour(vec3 at, float blur, float sheen) {
  if (coat.w < 1.5) {
    vec3 mud = over(vec3(0.98, 0.68, 0.64), vec3(0.8, 0.64, 0.34), lumps(at * 62.0), blur * 60.0);
    mud = over(mud, vec3(0.52, 0.33, 0.17), lumps(at * 55.0 + 7.0) - 0.2, blur * 60.0);
    return over(mud, vec3(0.28, 0.18, 0.11), lumps(at * 78.0 + 3.0) - 0.7, blur * 70.0);
  }
  if (coat.w < 2.5) {
    float across = at.y * 130.0 + at.x * 105.0 + 1.9 * sin(at.z * 52.0) + 0.6 * sin(at.z * 117.0 + at.y * 50.0);
    float fat = sin(across) + 0.4 * sin(across * 0.47 + at.z * 21.0);
    vec3 meat = over(vec3(0.55, 0.12, 0.1), vec3(0.8, 0.22, 0.16), fat + 0.8, blur * 100.0);
    meat = over(meat, vec3(0.96, 0.52, 0.42), fat - 0.15, blur * 130.0);
    return over(meat, vec3(1.0, 0.91, 0.76), fat - 0.52, blur * 120.0);
  }
  vec3 gold = mix(vec3(0.88, 0.56, 0.08), vec3(1.0, 0.86, 0.3), smoothstep(-0.6, 0.6, sin(sheen * 4.0 + at.z * 15.0)));
  float scroll = 0.1 - abs(abs(lumps(at * 105.0)) - 0.55);
  gold = mix(gold, over(gold, vec3(0.66, 0.38, 0.05), scroll, blur * 110.0), clamp(0.8 - blur * 110.0, 0.0, 1.0));
  return mix(gold, vec3(1.1, 1.05, 0.82), smoothstep(0.95, 0.99, sin((at.z + at.y) * 7.0 + eye.w * 2.2)));
}
#endif

float sun_reaching() {
  vec3 spot = shadow_place;
  vec2 from_middle = abs(spot.xy - 0.5);
  spot.z = max(from_middle.x, from_middle.y) > 0.497 ? 0.0 : min(spot.z, 0.999);
#if FINE
  vec3 step = vec3(0.9, 0.4, 0.0) * skylight.w;
  vec3 turned = vec3(-step.y, step.x, 0.0);
  float lit = texture(shadow_map, spot + step) + texture(shadow_map, spot - step) +
              texture(shadow_map, spot + turned) + texture(shadow_map, spot - turned);
  return smoothstep(0.5, 3.5, lit);
#else
  return texture(shadow_map, spot);
#endif
}

vec3 baked(vec3 at) { return textureLod(volume, at, 0.0).rgb; }

void main() {
  vec3 n = bool(FINE) ? normalize(normal) : normal;
  vec3 to_eye = normalize(eye.xyz - world);
  float tone = pattern();
  vec3 albedo = colour * (1.0 + tone * vec3(1.0, 1.0, 0.8)) + max(tone - 0.12, 0.0) * 0.5;
  float facing_sun = dot(n, toward_sun.xyz);
#if COATED
  float blur = length(fwidth(coat.xyz)) + 1e-5;
  if (coat.w > 0.5) albedo *= coat_colour(coat.xyz, blur, dot(n, to_eye) + n.y);
#endif
  vec3 soft = baked(volume_place);
#if MOVES
  float open = 1.0;
  float sun = smoothstep(-0.02, 0.16, facing_sun) * sun_reaching();
#else
  float open = smoothstep(0.0, 0.37, soft.g) * 0.8 + 0.2;
#if FINE
  open *= min(baked(volume_place + n * volume_scale.xyz * (volume_scale.w * 1.5)).g * 0.45 + 0.67, 1.0);
#endif
  float sun = smoothstep(0.02, 0.2, facing_sun) * sun_reaching();
#endif
  vec3 shade = mix(mix(indoors, indoors_by_night, zenith.w), skylight.rgb, soft.r) * (0.97 + 0.06 * n.y + 0.05 * n.x + 0.04 * facing_sun);
#if MOVES
  shade = mix(shade * 0.92, vec3(1.06, 0.95, 0.9), 0.36 + 0.26 * smoothstep(0.15, 0.4, n.y + 0.35 * dot(n, to_eye)));
#endif
  shade += lamplight * soft.b * mix(1.0 - 0.95 * soft.r * skylight.b, 1.9, zenith.w) * (1.0 - 0.5 * float(MOVES));
  vec3 light = mix(shade, max(shade, sunlight.rgb * (0.97 + 0.15 * facing_sun)), sun);
  light *= mix(corner_shade, vec3(1.0), mix(open, 1.0, 0.35 * sun));
  for (int i = 0; i < LIGHTS; ++i) {
    vec3 to_light = light_places[i].xyz - world;
    float reach = max(1.0 - dot(to_light, to_light) * light_places[i].w, 0.0);
    light += light_colours[i].rgb * (reach * reach * clamp(0.4 + dot(to_light, n), 0.15, 1.0));
  }
  vec3 result = albedo * mix(light, vec3(1.08), finish.y);
#if FINE || MOVES
  float glint = smoothstep(0.955, 0.985, dot(n, normalize(to_eye + toward_sun.xyz + vec3(0.0, 0.3, 0.0))));
  float edge = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
  result += finish.x * (glint * (0.22 + 0.3 * sun) + edge * edge * 0.2 * skylight.rgb);
#endif
#if MOVES
  result += finish.z * smoothstep(0.58, 0.78, edge) * (0.13 + 0.09 * n.y) * vec3(1.0, 0.95, 0.8);
  float fog = fog_at(world) * (1.0 - 0.6 * finish.z) * (1.0 - finish.w);
  result = mix(mix(result, flash.rgb, flash.a), horizon.rgb, fog);
#else
  result = mix(result, horizon.rgb, fog_at(world));
#endif
  pixel = vec4(graded(result), 1.0);
})";

inline constexpr std::string_view blot_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place_in;
layout(location = 2) in vec4 colour_in;
layout(location = 3) in float glow;
uniform highp sampler3D volume;
out vec2 place;
out vec4 colour;
void main() {
  float sky = textureLod(volume, position * volume_scale.xyz + volume_offset.xyz, 0.0).r;
  vec3 lit = colour_in.rgb * mix(vec3(0.86, 0.8, 0.75), vec3(1.0), max(sky, glow));
  colour = vec4(graded(lit), 1.0 - glow) * colour_in.a;
  place = place_in;
  gl_Position = vec4(position, 1.0) * lens;
})";

inline constexpr std::string_view blot_fragment = R"(
uniform sampler2D blots;
in vec2 place;
in vec4 colour;
out vec4 pixel;
void main() {
  vec3 texel = texture(blots, place).rgb;
  float cover = clamp((texel.g - 0.5) / max(fwidth(texel.g), 0.006) + 0.5, 0.0, 1.0);
  pixel = vec4(colour.rgb * mix(vec3(0.0, 0.12, 0.45), vec3(1.0), texel.r), colour.a) * (cover * texel.b);
})";

inline constexpr std::string_view sky_vertex = R"(
layout(location = 0) in vec2 corner;
out vec3 ray;
void main() {
  ray = rays[0].xyz + rays[1].xyz * corner.x + rays[2].xyz * corner.y;
  gl_Position = vec4(corner, 1.0, 1.0);
})";

inline constexpr std::string_view sky_fragment = R"(
in vec3 ray;
out vec4 pixel;
void main() {
  vec3 way = normalize(ray);
  float height = max(way.y, 0.0);
  float sunward = max(dot(way, toward_sun.xyz), 0.0);
  vec3 sky = mix(zenith.rgb, horizon.rgb, (1.0 - height) * (1.0 - height) * (1.0 - height));
  float halo = sunward * sunward * sunward * sunward;
  sky = mix(sky, sunlight.rgb, halo * halo * halo * 0.5 * min(height * 8.0, 1.0));
  sky = mix(sky, sunlight.rgb + 0.2, smoothstep(0.9978, 0.9984, sunward));
  pixel = vec4(graded(sky), 1.0);
})";

inline constexpr std::string_view caster_vertex = R"(
layout(location = 0) in vec3 position;
void main() { gl_Position = vec4(position, 1.0) * lens; })";

inline constexpr std::string_view caster_fragment = "void main() {}";

}  // namespace qm::gfx::glsl
