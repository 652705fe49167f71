#include "games/farm/view/shed/upgrade_nodes.hpp"

#include "audio/mixer.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/sounds.hpp"

namespace qm::farm {
namespace {

using palette::light;
using palette::shade;

struct TierLook {
  std::string_view id;
  Colour rim;
};

// In the order of Tier.
constexpr TierLook tier_looks[] = {
    {"none", rgb(0x8A5A34)}, {"bronze", rgb(0xE0894A)}, {"silver", rgb(0xD5DEE8)}, {"gold", rgb(0xFFCF3F)}};
constexpr Colour dormant = rgb(0xD2C3A6);
constexpr float rim_width = 7;

const TierLook& look_of(Tier tier) { return tier_looks[static_cast<std::size_t>(tier)]; }

void draw_halo(ui::Ui& ui, Vec2 centre) {
  const float pulse = 0.5f + 0.5f * std::sin(ui.sway_time() * 4);
  ui.canvas.circle(centre, UpgradeNodes::radius + 8 + 4 * pulse,
                   {.fill = palette::corn.faded(0.65f + 0.3f * pulse), .blur = 16});
}

void draw_glints(ui::Ui& ui, Vec2 centre) {
  for (const float turn : {0.f, 0.5f}) {
    const float angle = ui.sway_time() * 1.3f + (turn + 0.6f) * gfx::full_turn;
    ui.canvas.sprite(art::spark, centre + gfx::direction(angle) * (UpgradeNodes::radius - 4),
                     {.scale = 0.24f, .rotation = angle});
  }
}

void draw_medallion(ui::Ui& ui, const Story& story, const Upgrade& upgrade, Vec2 centre, float lit) {
  constexpr float radius = UpgradeNodes::radius;
  gfx::Canvas& canvas = ui.canvas;
  const int level = story.level(upgrade);
  const Tier tier = story.tier(upgrade);
  const bool locked = story.why_not_buy(upgrade) == Refusal::needs_fields;
  const bool dull = level == 0 && story.why_not_buy(upgrade);
  const Colour rim = light(look_of(tier).rim, 0.25f * lit);
  canvas.circle(centre + Vec2{0, 4}, radius, {.fill = palette::ink.faded(0.4f)});
  canvas.circle(centre, radius, {.fill = light(rim, 0.25f), .fill_bottom = shade(rim, 0.18f), .border = 3});
  canvas.circle(
      centre, radius - rim_width - 1,
      {.fill = dull ? dormant : palette::paper, .border = 1.5f, .border_colour = shade(rim, 0.55f)});
  canvas.icon(art::upgrade_icon(upgrade.id), Rect::around(centre - Vec2{0, 1}, {54, 54}),
              {.flash = dormant.faded(locked ? 0.6f : 0)});
  if (tier == Tier::gold) draw_glints(ui, centre);
  if (tier != Tier::none)
    canvas.icon(art::medal.with(static_cast<int>(tier) - 1), Rect::around(centre + Vec2{30, -28}, {28, 28}));
  if (level == 0) return;
  const Vec2 corner = centre + Vec2{-29, -27};
  canvas.circle(corner, 13, {.fill = palette::ink, .border = 1.5f, .border_colour = rim});
  canvas.text(ui.tr.amount(level), corner,
              {level < 100 ? 16.f : 11.f, Face::display, palette::paper, {}, gfx::Align::centre});
}

}  // namespace

PriceTag price_tag(const ui::Translator& tr, const Story& story, const Upgrade& upgrade) {
  const auto refusal = story.why_not_buy(upgrade);
  if (refusal == Refusal::at_top_level) return {tr("farm.shed.max"), ui::icons::check};
  if (refusal == Refusal::needs_fields)
    return {place_name(tr, {.field = upgrade.fields_needed}), ui::icons::lock};
  return {tr.amount(story.cost(upgrade)), upgrade.currency == Currency::coins ? art::coin : art::rare_seed,
          true};
}

std::string tier_name(const ui::Translator& tr, Tier tier) {
  return tr.entry("farm.tier", look_of(tier).id, "name");
}

ui::Interaction UpgradeNodes::node(const Upgrade& upgrade, Vec2 centre, float scale) {
  ui::Ui& ui = session_.shell.ui;
  const Rect area = Rect::around(centre, {2 * radius + 8, 2 * radius + 8});
  const ui::Interaction state = ui.interact(std::string("upgrade.").append(upgrade.id), area, {.pans = true});
  Motion& motion = motions_[&upgrade];
  motion.centre = centre;
  if (state.hovered || state.focused || state.activated) selected_ = &upgrade;
  if (state.activated) {
    const bool only_selects =
        ui.input.device() == ui::Device::touch && std::exchange(tapped_, &upgrade) != &upgrade;
    only_selects ? ui.play(ui::sounds::click) : buy(upgrade);
  }

  motion.jump.advance(ui.seconds());
  motion.refusal.advance(ui.seconds());
  centre += Vec2{7 * gfx::wobble(motion.refusal.progress()), -16 * gfx::hop(motion.jump.progress() * 1.6f)} *
            ui.motion();
  const float swell = ((state.focused ? 0.16f : 0.08f) * state.lit - 0.1f * state.sunk +
                       0.2f * gfx::wobble(motion.jump.progress())) *
                      ui.motion();
  const auto swollen = ui.canvas.zoomed(centre, scale * (1 + swell));
  if (!session_.story.why_not_buy(upgrade)) draw_halo(ui, centre);
  // To a finger the ring means that the next tap buys.
  if ((ui.input.device() == ui::Device::touch ? tapped_ : selected_) == &upgrade && !state.focused)
    ui.canvas.circle(centre, radius + 7, {.fill = palette::white, .border = 2});
  if (state.focused)
    ui.canvas.circle(centre, radius + 11,
                     {.fill = ui.theme.focus, .border = 3, .border_colour = palette::white});
  draw_medallion(ui, session_.story, upgrade, centre, state.lit);
  draw_tag(upgrade, centre + Vec2{0, radius + 2});
  if (state.focused && !session_.story.why_not_buy(upgrade)) {
    ui::control_cap(ui, centre - Vec2{0, radius + 8},
                    ui.input.device() == ui::Device::gamepad ? "PadSouth" : "Enter");
  }
  return state;
}

void UpgradeNodes::draw_tag(const Upgrade& upgrade, Vec2 centre) {
  ui::Ui& ui = session_.shell.ui;
  const auto refusal = session_.story.why_not_buy(upgrade);
  const auto [text, icon, for_sale] = price_tag(ui.tr, session_.story, upgrade);
  const gfx::TextStyle style{far_away                 ? 22
                             : ui.settings.large_text ? 19.f
                                                      : 17.f,
                             Face::display, refusal ? rgb(0xD9C6A5) : palette::white};
  Rect tag = Rect::around(centre, {ui.canvas.text_width(text, style) + 34, style.size + 9});
  ui.canvas.box(tag, {.fill = refusal ? rgb(0x43291C) : ui.theme.primary,
                      .radius = tag.h,
                      .border = 2,
                      .border_colour = refusal ? tier_looks[0].rim : palette::ink});
  ui.canvas.icon(icon, tag.cut_left(27).inset(4));
  ui.canvas.text(text, tag.at(0, 0.5f), style);
}

void UpgradeNodes::teaser(Vec2 centre, float scale) {
  gfx::Canvas& canvas = session_.shell.ui.canvas;
  const auto shrunk = canvas.zoomed(centre, scale);
  canvas.circle(centre, 22, {.fill = rgb(0x4A2C1C), .border = 3, .border_colour = rgb(0x8A5A34)});
  canvas.text("?", centre, {24, Face::display, rgb(0xB08356), {}, gfx::Align::centre});
}

void UpgradeNodes::buy(const Upgrade& upgrade) {
  ui::Ui& ui = session_.shell.ui;
  Motion& motion = motions_[&upgrade];
  const Outcome bought = session_.story.buy(upgrade);
  if (!session_.commit(bought)) {
    ui.play(ui::sounds::refuse);
    return motion.refusal.start();
  }
  motion.jump.start();
  ui.mixer.play(sounds::buy, {.pitch = std::exp2(std::min(session_.story.level(upgrade) - 1, 12) / 12.f)});
  particles_.ripple(motion.centre, {palette::paper, radius, 2 * radius, 9});
  particles_.burst(
      motion.centre,
      {.art = art::spark, .colour = palette::corn, .count = 10, .size = 0.3f, .speed = 280, .gravity = 300});
  if (std::ranges::contains(*bought, StoryEvent::Kind::tier_reached, &StoryEvent::kind))
    celebrate_tier(upgrade, motion.centre);
}

void UpgradeNodes::celebrate_tier(const Upgrade& upgrade, Vec2 centre) {
  ui::Ui& ui = session_.shell.ui;
  const Tier tier = session_.story.tier(upgrade);
  const Colour colour = look_of(tier).rim;
  ui.play(sounds::tier_up);
  shake_.kick(7);
  for (const float reach : {3.f, 4.5f})
    particles_.ripple(centre, {colour, radius, reach * radius, 14, reach * 0.16f});
  particles_.burst(centre,
                   {.art = ui::icons::star, .count = 12, .size = 0.28f, .speed = 420, .seconds = 0.9f});
  const std::string news =
      ui.tr("farm.shed.tier_reached",
            {{"name", ui.tr.entry("farm.upgrade", upgrade.id, "name")}, {"tier", tier_name(ui.tr, tier)}});
  session_.shell.toasts.show(news, art::medal.with(static_cast<int>(tier) - 1));
}

void UpgradeNodes::draw_celebrations() {
  ui::Ui& ui = session_.shell.ui;
  particles_.advance(ui.seconds());
  shake_.advance(ui.seconds());
  particles_.draw(ui.canvas);
}

}  // namespace qm::farm
