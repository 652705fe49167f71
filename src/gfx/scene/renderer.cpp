#include "gfx/scene/renderer.hpp"

#include "gfx/scene/renderer_state.hpp"
#include "platform/platform.hpp"

namespace qm::gfx {
namespace {

constexpr float nearest_seen = 0.13f;
constexpr float furthest_seen = 900;
constexpr float nearest_in_hand = 0.02f;
constexpr float furthest_in_hand = 8;
// What is in hand has the front of the depth buffer to itself.
constexpr float hand_depths = 0.05f;
// What is in hand is lit as if it were this much of the way back to the eye, and so never inside a wall.
constexpr float hand_light_pull = 0.7f;
constexpr float least_scale = 0.2f;
constexpr float decal_lift = 0.03f;
// Outlines are this many metres wide, within these shares of the view's height.
constexpr float ink_width = 0.02f;
constexpr float thinnest_ink = 1.f / 720;
constexpr float thickest_ink = 2.6f / 720;
constexpr int culled = -1;
constexpr int stars = 140;
constexpr float star_distance = 800;
// In a haze, things are half gone this far away.
constexpr float haze_distance = 13;
constexpr int clouds = 22;
constexpr float cloud_distance = 700;
// Radians a second.
constexpr float cloud_drift = 0.002f;

Stage studio_stage() {
  return {.bounds = {{-1, -1, -1}, {1, 1, 1}},
          .atmosphere = {.toward_sun = {-0.45f, 0.7f, 0.6f},
                         .sunlight = rgb(0xFFF8EA),
                         .skylight = rgb(0xC4BCD4),
                         .fog_distance = 1e5f}};
}

Vec2 slopes_of(float field_of_view, Rect area) {
  const float upward = std::tan(std::clamp(field_of_view, 0.01f, 3.f) / 2);
  return {upward * area.w / std::max(area.h, 1e-3f), upward};
}

Box around_ball(Vec3 centre, float radius) { return Box::around(centre, Vec3{2, 2, 2} * radius); }

}  // namespace

SceneGpu::SceneGpu(const platform::Gl& gl, const Preset& preset)
    : programs(gl, preset),
      studio(gl, programs, preset, studio_stage()),
      shelf(gl),
      world(gl),
      hand(gl),
      sky(gl),
      largest_side(Texture::max_side(gl)) {
  constexpr std::array<Vec2, 3> over_the_view{{{-1, -1}, {3, -1}, {-1, 3}}};
  sky.set_indices(std::array<std::uint32_t, 3>{0, 1, 2});
  sky.set_vertices(std::as_bytes(std::span(over_the_view)), GL_STATIC_DRAW);
  point_attributes(gl, 0, {{.size = 2}}, sizeof(Vec2));
}

const Target& target_of_size(std::optional<Target>& target, const platform::Gl& gl, int width, int height,
                             int samples) {
  if (target && target->holds(width, height)) return *target;
  if (target) {
    width = std::max(width, target->picture().width());
    height = std::max(height, target->picture().height());
  }
  return target.emplace(gl, width, height, samples);
}

SceneGpu& Renderer::State::ready_gpu() {
  if (gpu && gpu_quality == quality && gpu_context == outlet.contexts_lost()) return *gpu;
  const Outlet::Loan loan(gl, outlet);
  gpu.reset();
  gpu = std::make_unique<SceneGpu>(gl, preset());
  gpu_quality = quality;
  gpu_context = outlet.contexts_lost();
  return *gpu;
}

Renderer::Renderer(platform::Platform& platform, Canvas& canvas)
    : state_(std::make_unique<State>(State{platform.gl(), Outlet(canvas)})) {}

Renderer::~Renderer() = default;

Quality Renderer::quality() const { return state_->quality; }

void Renderer::set_quality(Quality quality, float scale) {
  state_->quality = quality;
  scale = std::clamp(scale, least_scale, 1.f);
  if (scale != state_->scale && state_->gpu) state_->gpu->screen.reset();
  state_->scale = scale;
}

void Renderer::begin(Rect area, const Camera& camera, const Stage* stage, float seconds) {
  SceneGpu& gpu = state_->ready_gpu();
  if (stage != nullptr && (!gpu.stage || gpu.stage->name() != stage->name)) {
    const Outlet::Loan loan(state_->gl, state_->outlet);
    gpu.stage.emplace(state_->gl, gpu.programs, state_->preset(), *stage);
  }
  const Vec2 slopes = slopes_of(camera.field_of_view, area);
  state_->scene = {.area = area,
                   .eye = camera.frame,
                   .slopes = slopes,
                   .hand_slopes = slopes_of(hand_field_of_view, area),
                   .lens = Lens::perspective(camera.frame, slopes, nearest_seen, furthest_seen),
                   .seconds = seconds,
                   .staged = stage != nullptr};
  if (stage != nullptr) state_->add_clouds(stage->atmosphere);
}

// They keep their distance from the eye and drift round it, spread by the golden angle.
void Renderer::State::add_clouds(const Atmosphere& air) {
  const Colour by_night = mix(air.horizon, air.sunlight, 0.12f);
  const BlotStyle style{
      .colour =
          mix(mix(air.sunlight, palette::white, 0.4f), by_night, air.night).faded(0.94f - 0.3f * air.night)};
  for (int star = 0; star < stars * clamp01(2 * air.night - 1); ++star) {
    const Transform toward = at(scene.eye.origin)
                                 .turned(star * 2.4f)
                                 .pitched(std::asin(0.12f + 0.88f * (star * 37 % stars) / stars));
    const float size =
        star_distance * (0.004f + 0.0015f * (star % 4)) * (1 + 0.2f * std::sin(scene.seconds * 2 + star));
    add_blot(static_cast<int>(Blot::star), toward.point({0, 0, -star_distance}), toward.x * size,
             toward.y * size, {.colour = palette::paper, .glow = 0.6f});
  }
  for (int cloud = 0; cloud < clouds; ++cloud) {
    const float rank = static_cast<float>(cloud) / clouds;
    const Transform toward = at(scene.eye.origin)
                                 .turned(cloud * 2.4f + scene.seconds * cloud_drift * (1 + rank))
                                 .pitched(0.17f + 0.62f * rank * rank);
    const float size = cloud_distance * (0.1f + 0.025f * (cloud * 7 % 4) + 0.04f * rank);
    add_blot(first_cloud_tile + cloud % 2, toward.point({0, 0, -cloud_distance}),
             toward.x * (cloud % 3 == 0 ? -1.2f * size : 1.2f * size), toward.y * size, style);
  }
}

int Renderer::State::detail_level(const Model& model, const Transform& frame, const ModelStyle& style) {
  if (style.in_hand) return preset().hand_level;
  const Box bounds = gpu->shelf.get(model, detail_levels.size() - 1).bounds;
  const float radius = length(bounds.size()) / 2;
  float reach = radius;
  for (const Transform& bone : style.bones)
    reach = std::max(reach,
                     distance(bone.point(bounds.centre()), bounds.centre()) + radius * bone.largest_scale());
  const Vec3 centre = frame.point(bounds.centre());
  const float size = frame.largest_scale();
  // The margin is for parts that only finer levels have.
  if (!scene.lens.sees(around_ball(centre, reach * size * 1.2f))) return culled;
  if (!scene.staged) return 0;
  if (style.level) return *style.level;
  const float view_height = 2 * scene.slopes.y * distance(centre, scene.eye.origin);
  return std::ranges::count_if(preset().detail_steps,
                               [&](float step) { return radius * size < step * view_height; });
}

void Renderer::draw(const Model& model, const Transform& frame, const ModelStyle& style) {
  if (!model) return;
  const int level = state_->detail_level(model, frame, style);
  if (level == culled) return;
  SceneGpu& gpu = *state_->gpu;
  const ModelShelf::Built& built = gpu.shelf.get(model, level);
  if (style.in_hand) {
    gpu.hand.models.add(built, state_->scene.eye * frame, style);
  } else {
    gpu.world.models.add(built, frame, style);
  }
}

void Renderer::State::add_blot(int tile, Vec3 centre, Vec3 across, Vec3 along, const BlotStyle& style) {
  if (!style.in_hand && !scene.lens.sees(around_ball(centre, length(across) + length(along)))) return;
  (style.in_hand ? gpu->hand : gpu->world)
      .blots.add(tile, centre, across, along, scene.lens.depth(centre), style);
}

void Renderer::billboard(Vec3 centre, float radius, const BlotStyle& style) {
  const Transform& eye = state_->scene.eye;
  const Transform turned = eye.rolled(style.rotation);
  state_->add_blot(static_cast<int>(style.shape), style.in_hand ? eye.point(centre) : centre,
                   turned.x * radius, turned.y * radius, style);
}

void Renderer::streak(Vec3 tail, Vec3 head, float width, const BlotStyle& style) {
  const Transform& eye = state_->scene.eye;
  const Transform frame = style.in_hand ? eye : Transform{};
  const Vec3 centre = frame.point(mix(tail, head, 0.5f));
  const Vec3 along = frame.direction(head - tail) / 2;
  state_->add_blot(streak_tile, centre, normalised(cross(along, eye.origin - centre)) * (width / 2), along,
                   style);
}

void Renderer::decal(Vec3 centre, Vec3 normal, float radius, const BlotStyle& style) {
  if (!state_->scene.lens.sees(around_ball(centre, radius))) return;
  const Transform lying = facing(centre + normal * decal_lift, -normal).rolled(style.rotation);
  // As the furthest of all, decals lie under every billboard.
  state_->gpu->world.blots.add(static_cast<int>(style.shape), lying.origin, lying.x * radius,
                               lying.y * radius, furthest_seen, style);
}

void Renderer::light(Vec3 centre, float radius, Colour colour) {
  State::Scene& scene = state_->scene;
  if (radius <= 0 || !scene.lens.sees(around_ball(centre, radius))) return;
  const Vec3 shine = Vec3{colour.r, colour.g, colour.b} * colour.a;
  const float strength = length(shine) * radius / (radius + distance(centre, scene.eye.origin));
  const auto weaker = std::ranges::find_if(
      scene.lights, [&](const State::Light& other) { return other.strength < strength; });
  scene.lights.insert(weaker, {{centre, 1 / (radius * radius)}, {shine}, strength});
  if (scene.lights.size() > max_lights) scene.lights.pop_back();
}

SceneUniforms Renderer::State::uniforms(const Grade& grade, int pixel_height) const {
  SceneUniforms all = (scene.staged && gpu->stage ? *gpu->stage : gpu->studio).light();
  if (!scene.staged) all.toward_sun.xyz = scene.eye.direction(all.toward_sun.xyz);
  all.lens = scene.lens;
  all.eye = {scene.eye.origin, scene.seconds};
  all.toward_sun.w = clamp01(grade.grey);
  const Vec3 mist{grade.haze.r, grade.haze.g, grade.haze.b};
  all.zenith.xyz = mix(all.zenith.xyz, mist, grade.haze.a);
  all.horizon = {mix(all.horizon.xyz, mist, grade.haze.a),
                 mix(all.horizon.w, 1 / (haze_distance * haze_distance), grade.haze.a)};
  const float screen_height = std::max<float>(pixel_height, scene.staged ? 0 : 720 * outlet.detail());
  all.ink = {2 * scene.slopes.y / pixel_height, ink_width, std::max(0.7f, thinnest_ink * screen_height),
             thickest_ink * screen_height};
  all.rays = {Row{-scene.eye.z}, Row{scene.eye.x * scene.slopes.x}, Row{scene.eye.y * scene.slopes.y}};
  for (std::size_t i = 0; i < scene.lights.size(); ++i) {
    all.light_places[i] = scene.lights[i].place;
    all.light_colours[i] = scene.lights[i].colour;
  }
  return all;
}

// Solid things go from near to far, so that little is shaded only to be covered.
void Renderer::State::draw_layers(Pass& pass, const SceneUniforms& shared) {
  const Programs& programs = gpu->programs;
  SceneUniforms in_hand = shared;
  in_hand.lens = Lens::perspective(scene.eye, scene.hand_slopes, nearest_in_hand, furthest_in_hand);
  in_hand.volume_offset.w = hand_light_pull;
  in_hand.ink[0] *= scene.hand_slopes.y / scene.slopes.y;
  const auto enter_hand = [&] {
    programs.set_scene(in_hand);
    gl.DepthRangef(0, hand_depths);
  };
  if (!gpu->hand.models.empty()) enter_hand();
  gpu->hand.models.draw(pass, programs);

  programs.set_scene(shared);
  gl.DepthRangef(hand_depths, 1);
  gpu->world.models.draw(pass, programs);
  if (scene.staged && gpu->stage) {
    programs.stage.use();
    gpu->stage->draw(pass, scene.lens, scene.eye.origin, preset().least_piece * 2 * scene.slopes.y);
    programs.sky.use();
    gpu->sky.bind();
    pass.draw(0, 3);
  }
  gpu->world.blots.draw(pass, programs);

  if (!gpu->hand.blots.empty()) enter_hand();
  gpu->hand.blots.draw(pass, programs);
}

void Renderer::end(const Grade& grade) {
  State& state = *state_;
  const Vec2 pixels =
      state.outlet.to_pixels(state.scene.area).size() * (state.scene.staged ? state.scale : 1);
  const int width = std::clamp<int>(std::lround(pixels.x), 1, state.gpu->largest_side);
  const int height = std::clamp<int>(std::lround(pixels.y), 1, state.gpu->largest_side);
  const Target* target = nullptr;
  {
    Outlet::Loan loan(state.gl, state.outlet);
    target = &target_of_size(state.gpu->screen, state.gl, width, height, state.preset().samples_per_pixel);
    target->begin(state.gl, width, height);
    Pass pass{state.gl};
    state.draw_layers(pass, state.uniforms(grade, height));
    target->resolve(state.gl, width, height);
    loan.drawn = pass.stats;
  }
  state.outlet.show(target->picture(), {1.f * width, 1.f * height}, state.scene.area, state.scene.staged);
}

std::optional<Vec2> Renderer::project(Vec3 point) const {
  const State::Scene& scene = state_->scene;
  return scene.lens.project(point).transform([&](Vec2 share) { return scene.area.at(share.x, share.y); });
}

Vec3 Renderer::from_hand(Vec3 point) const {
  const State::Scene& scene = state_->scene;
  const float widening = scene.slopes.y / scene.hand_slopes.y;
  return scene.eye.point({point.x * widening, point.y * widening, point.z});
}

}  // namespace qm::gfx
