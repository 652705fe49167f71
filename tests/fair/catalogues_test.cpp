#include <gtest/gtest.h>

#include <filesystem>
#include <regex>
#include <set>
#include <sstream>

#include "core/utf8.hpp"
#include "games/farm/rules/letters.hpp"
#include "games/farm/rules/stage.hpp"
#include "games/farm/view/actions.hpp"
#include "games/farm/view/wording.hpp"
#include "games/mines/view/actions.hpp"
#include "games/mines/view/art/bombs.hpp"
#include "games/mines/view/wording.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/menus/starting.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/brecho/quests.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "games/shooter/view/wording.hpp"
#include "platform/desktop/files.hpp"
#include "platform/desktop/offscreen.hpp"
#include "platform/painter.hpp"
#include "ui/calendar.hpp"

namespace qm::ui {
namespace {

using Names = std::set<std::string>;

// Whatever stands between each `open` and the next `close`.
Names enclosed(std::string_view text, char open, char close) {
  Names found;
  for (std::size_t at = text.find(open); at != std::string_view::npos;) {
    const std::size_t end = std::min(text.find(close, at + 1), text.size());
    found.emplace(text.substr(at + 1, end - at - 1));
    at = text.find(open, end + 1);
  }
  return found;
}

Names keys_of(const Catalogue& catalogue) {
  Names keys;
  for (const Message& message : catalogue.messages) keys.insert(message.key);
  return keys;
}

TEST(Catalogues, EveryLanguageHasEveryKeyWithTheSamePlaceholders) {
  const Catalogue& english = catalogues().front();
  EXPECT_GE(catalogues().size(), 9U);
  for (const Catalogue& catalogue : catalogues()) {
    ASSERT_EQ(keys_of(catalogue), keys_of(english)) << catalogue.language;
    for (std::size_t i = 0; i < english.messages.size(); ++i) {
      const auto [key, text] = catalogue.messages[i];
      std::istringstream forms(text);
      for (std::string form; std::getline(forms, form, '\x1F');) {
        EXPECT_EQ(enclosed(form, '{', '}'), enclosed(english.messages[i].text, '{', '}'))
            << catalogue.language << " " << key;
      }
    }
  }
}

TEST(Catalogues, TheFontsHaveEveryCharacter) {
  const auto window = platform::Offscreen::open({}).value();
  EXPECT_FALSE(window->surface().has_glyph(U'☃'));
  for (const Catalogue& catalogue : catalogues()) {
    for (const auto [key, text] : catalogue.messages) {
      for (const char32_t character : utf8::decode(text)) {
        EXPECT_TRUE(character < ' ' || window->surface().has_glyph(character))
            << catalogue.language << " " << key;
      }
    }
  }
}

// Screens that no test visits are covered too, since the sources themselves are read.
TEST(Catalogues, EveryKeyThatTheSourcesNameExists) {
  const Names keys = keys_of(catalogues().front());
  int found = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator("src")) {
    if (file.path().extension() != ".cpp") continue;
    const std::string source = platform::read_file(file.path()).value();
    for (const std::string_view call : {"tr(", "plural("}) {
      for (std::size_t at = source.find(call); at != std::string::npos; at = source.find(call, at + 1)) {
        if (std::isalpha(source[at - 1]) != 0) continue;
        const std::size_t end = std::min(source.find("\")", at), source.find("\",", at));
        if (end > source.find(';', at)) continue;
        for (const std::string& key : enclosed(source.substr(at, end + 1 - at), '"', '"')) {
          found += keys.contains(key);
          EXPECT_TRUE(keys.contains(key) || !key.contains('.')) << file.path() << " " << key;
        }
      }
    }
  }
  EXPECT_GT(found, 100);
}

TEST(Catalogues, DatesAreInEachLanguagesFormat) {
  const auto written = [](std::string tag, Date date) {
    return date_text(Translator(best_catalogue({&tag, 1})), date);
  };
  EXPECT_EQ(written("en", {2028, 2, 29}), "29 Feb 2028");
  EXPECT_EQ(written("en", {2026, 12, 25}), "25 Dec 2026");
  EXPECT_EQ(written("pt-BR", {2026, 6, 4}), "04/06/2026");
  EXPECT_EQ(written("es", {2026, 12, 25}), "25/12/2026");
  EXPECT_EQ(written("ja-JP", {2026, 6, 4}), "2026/06/04");
}

TEST(Catalogues, NumbersAndPluralsAreInEachLanguagesForm) {
  const auto in = [](std::string tag) { return Translator(best_catalogue({&tag, 1})); };
  EXPECT_EQ(in("de").decimal(12.5), "12,5");
  EXPECT_EQ(in("fr").amount(12'345), "12\u00A0345");
  for (const auto& [value, text] : {std::pair{99'999.0, "99,999"},
                                    {123'456.0, "12.3万"},
                                    {1'234'567.0, "123万"},
                                    {12'345'678.0, "1230万"},
                                    {1e8, "1.00亿"},
                                    {4.5e21, "4.5e21"}})
    EXPECT_EQ(in("zh-CN").amount(value), text);
  for (const auto& [count, word] :
       {std::pair{1, "день"}, {3, "дня"}, {5, "дней"}, {11, "дней"}, {21, "день"}, {112, "дней"}})
    EXPECT_EQ(in("ru").plural("pass.streak", count), std::to_string(count) + " " + word + " подряд");
  EXPECT_EQ(in("fr").plural("pass.tickets", 0), "0 ticket");
}

// Names and formats may be the same in two languages, but no sentence is.
TEST(Catalogues, NoSentenceIsLeftInEnglish) {
  const auto english = catalogues().front().messages;
  for (const Catalogue& catalogue : catalogues().subspan(1)) {
    for (std::size_t i = 0; i < std::min(english.size(), catalogue.messages.size()); ++i) {
      const std::string_view text = english[i].text;
      const auto words = std::ranges::count(text, ' ') + 1 - std::ranges::count(text, '{');
      EXPECT_TRUE(words < 4 || text != catalogue.messages[i].text)
          << catalogue.language << " " << english[i].key;
    }
  }
}

TEST(Catalogues, EveryEntryOfTheFarmsTablesHasItsTexts) {
  const Translator tr;
  for (const farm::Upgrade& upgrade : farm::all_upgrades()) {
    for (const char* part : {"name", "text"}) tr.entry("farm.upgrade", upgrade.id, part);
    for (const farm::Effect& effect : upgrade.effects) tr.entry("farm.stat", effect.stat->id, "name");
  }
  for (const farm::PlantType& plant : farm::plant_types) {
    for (const char* part : {"name", "boss"}) tr.entry("farm.plant", plant.id, part);
  }
  for (const farm::Letter& letter : farm::letters()) {
    for (const char* part : {"title", "text"}) tr.entry("farm.letter", letter.id, part);
  }
  for (const farm::Twist& twist : farm::all_twists()) {
    for (const char* part : {"name", "text"}) tr.entry("farm.twist", twist.id, part);
  }
  for (int stage = 1; stage <= 300; ++stage) farm::mission_text(tr, farm::plan_stage(stage).mission);
  for (const std::string_view id : farm::Mission::kind_ids) tr.entry("farm.advice", id, "text");
  for (const char* device : {"mouse", "keyboard", "touch", "gamepad"})
    tr.entry("farm.controls", device, "start");
  for (int field = 0; field < 40; ++field) farm::field_name(tr, farm::field_at(1, field));
  for (const Action& action : farm::actions::all) tr.entry("action", action.id, "name");
  EXPECT_EQ(tr.missing_keys(), std::vector<std::string>{});
}

void look_up_orbitas_texts(const Translator& tr) {
  using namespace orbita;
  State state = Run(orbita::Setup{"texts"}).state();
  for (int row = 0; row < std::ssize(amulets()); ++row) amulet_blurb(tr, row);
  for (int row = 0; row < std::ssize(guardians()); ++row) guardian_blurb(tr, row);
  for (const Guardian& guardian : guardians()) tr.entry("orbita.guardian", guardian.id, "says");
  for (int row = 0; row < std::ssize(finishes()); ++row) finish_blurb(tr, row);
  for (int row = 0; row < std::ssize(engravings()); ++row) engraving_blurb(tr, row);
  for (int row = 0; row < std::ssize(globes()); ++row) globe_choice(tr, Career(), row);
  for (int row = 0; row < std::ssize(difficulties()); ++row) difficulty_blurb(tr, row + 1);
  for (int row = 0; row < pattern_count; ++row) offer_blurb(tr, state, {Ware::level, row});
  for (state.constellation = 0; state.constellation < std::ssize(constellations); ++state.constellation)
    constellation_blurb(tr, state);
  for (int room = 0; room <= room_count; ++room) room_name(tr, room);
  for (int row = 0; row <= static_cast<int>(Refusal::top_level); ++row)
    refusal_text(tr, static_cast<Refusal>(row));
  for (int row = 0; row <= static_cast<int>(Deed::acts); ++row)
    deed_text(tr, {.deed = static_cast<Deed>(row)});
  for (const std::string_view id : family_ids) tr.entry("orbita.family", id, "name");
  for (const ui::Action& action : orbita::actions::all) tr.entry("action", action.id, "name");
}

TEST(Catalogues, EveryEntryOfOrbitasTablesHasItsTexts) {
  const Translator tr;
  look_up_orbitas_texts(tr);
  EXPECT_EQ(tr.missing_keys(), std::vector<std::string>{});
}

// Such a text is worded for one, as in "1 more hand", so tuning its figure must reword it.
TEST(Catalogues, NoOrbitaTextHasAFigureThatItsNounDisagreesWith) {
  const Translator tr;
  const std::regex wrong(
      R"(\b(1 (more )?(hands|swaps|coins|balls|times)|([2-9]|\d\d+) (more )?(hand|swap|coin|ball|time))\b)");
  std::vector<orbita::Blurb> blurbs;
  const auto add = [&](auto blurb_of, std::size_t count, int first = 0) {
    for (std::size_t row = 0; row < count; ++row) blurbs.push_back(blurb_of(tr, first + row));
  };
  add(orbita::amulet_blurb, orbita::amulets().size());
  add(orbita::guardian_blurb, orbita::guardians().size());
  add(orbita::engraving_blurb, orbita::engravings().size());
  add(orbita::globe_blurb, orbita::globes().size());
  add(orbita::difficulty_blurb, orbita::difficulties().size(), 1);
  add([](const Translator& words, int row) { return orbita::finish_blurb(words, row); },
      orbita::finishes().size());
  for (const orbita::Blurb& blurb : blurbs) EXPECT_FALSE(std::regex_search(blurb.text, wrong)) << blurb.text;
}

TEST(Catalogues, EveryEntryOfMinadosTablesHasItsTexts) {
  using namespace mines;
  const Translator tr;
  for (const Shape& shape : shapes()) {
    for (const Size& each : sizes) board_name(tr, {Plan::standard(each, shape, true)});
  }
  for (const Bomb& bomb : bombs()) tr.entry("mines.bomb", bomb.id, "name");
  for (int kind = 0; kind < BoardFault::kinds; ++kind) fault_text(tr, {static_cast<BoardFault::Kind>(kind)});
  for (int reason = 0; reason <= static_cast<int>(Hint::Reason::estimate); ++reason)
    hint_text(tr, mines::Game(), {static_cast<Hint::Reason>(reason)});
  for (const char* topic : {"start", "marked_start", "flag", "chord", "controls"}) {
    for (const char* way : {"mouse", "touch", "keys"})
      tr.entry("mines.advice", topic, way, {{"dig", ""}, {"flag", ""}});
  }
  for (const Action& action : mines::actions::all) tr.entry("action", action.id, "name");
  EXPECT_EQ(tr.missing_keys(), std::vector<std::string>{});
}

TEST(Catalogues, EveryEntryOfTheShootersTablesHasItsTexts) {
  const Translator tr;
  for (const shooter::MapEntry& map : shooter::maps()) {
    for (const char* part : {"name", "blurb"}) tr.entry("shooter.map", map.id, part);
  }
  for (const shooter::Weapon& weapon : shooter::weapons()) {
    for (const char* part : {"name", "text"}) tr.entry("shooter.weapon", weapon.id, part);
  }
  for (const shooter::Skin& skin : shooter::skins()) tr.entry("shooter.skin", skin.id, "name");
  std::set<std::string> challenges;
  for (const shooter::Challenge& challenge : shooter::challenges())
    EXPECT_TRUE(challenges.insert(shooter::challenge_text(tr, challenge)).second) << challenge.id;
  EXPECT_EQ(shooter::challenge_text(tr, *shooter::find_challenge("cup_1")), "Fell 1 pig with the Cup Bomb");
  EXPECT_EQ(shooter::challenge_text(tr, *shooter::find_challenge("waves_in_a_row")),
            "Invasion: Clear 12 waves in one match");
  for (const shooter::Dance& dance : shooter::dances) tr.entry("shooter.dance", dance.id, "name");
  for (const std::string_view id : shooter::camouflage_ids) tr.entry("shooter.camouflage", id, "name");
  for (const std::string_view id : shooter::saber_colour_ids) tr.entry("shooter.colour", id, "name");
  for (const shooter::Mode& mode : shooter::modes()) tr.entry("shooter.mode", mode.id, "name");
  for (const shooter::Species& kind : shooter::all_species()) tr.entry("shooter.creature", kind.id, "name");
  for (const std::string_view id : std::span(shooter::power_ids).subspan(1))
    tr.entry("shooter.power", id, "name");
  for (int tick = 0; tick < 20 * shooter::cause_count; ++tick) {
    const shooter::Event death{.tick = tick,
                               .actor = tick % 2,
                               .target = 1,
                               .cause = static_cast<shooter::Cause>(tick % shooter::cause_count)};
    shooter::kill_phrase(tr, death);
    shooter::cause_name(tr, death);
  }
  for (const Action& action : shooter::actions::all) tr.entry("action", action.id, "name");
  EXPECT_EQ(tr.missing_keys(), std::vector<std::string>{});
}

}  // namespace
}  // namespace qm::ui
