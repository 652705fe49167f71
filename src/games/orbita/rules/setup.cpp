#include "games/orbita/rules/setup.hpp"

#include "core/json_reader.hpp"
#include "core/utf8.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/json_tables.hpp"

namespace qm::orbita {
namespace {

void add_swaps(Laws& laws, Figures figures) { laws.swaps += figures.a; }
void take_swaps(Laws& laws, Figures figures) { laws.swaps -= figures.a; }
void raise_interest(Laws& laws, Figures figures) { laws.interest_cap += figures.b; }
void stop_interest(Laws& laws, Figures /*figures*/) { laws.interest_cap = 0; }

void trade_slots_for_hands(Laws& laws, Figures figures) {
  laws.hands += figures.a;
  laws.slots -= figures.b;
}

// Run codes name a globe by its row, so add only at the end.
constexpr Globe globe_table[] = {
    {.id = "brass", .figures = {16}},
    {.id = "silver", .figures = {1}, .bend = add_swaps, .feat = Feat::runs, .needed = 1},
    {.id = "copper",
     .figures = {10, 3},
     .coins = 10,
     .bend = raise_interest,
     .feat = Feat::stops,
     .needed = 6},
    {.id = "glass", .figures = {2, 6}, .strays = 6, .bend = take_swaps, .feat = Feat::bingos, .needed = 30},
    {.id = "iron",
     .figures = {1, 1},
     .bend = trade_slots_for_hands,
     .feat = Feat::constellations_made,
     .needed = 12},
    {.id = "nebula",
     .figures = {26},
     .strays = 26,
     .amulets = {"caramel_dog", "magnet"},
     .feat = Feat::amulets_met,
     .needed = 50},
    {.id = "jewel",
     .figures = {3},
     .special_balls = 3,
     .bend = stop_interest,
     .feat = Feat::wins,
     .needed = 1},
};

static_assert(std::size(globe_table) <= 9, "a run code has one digit for the globe");

void raise_targets(Laws& laws, Figures figures) { laws.target_factor *= 1 + figures.a / 100; }
void cut_pay(Laws& laws, Figures figures) { laws.stop_pay -= figures.a; }
void raise_prices(Laws& laws, Figures figures) { laws.price_change += figures.a; }
void steepen_rooms(Laws& laws, Figures figures) { laws.room_factor *= 1 + figures.a / 100; }

constexpr Difficulty difficulty_table[] = {
    {"dusk"},
    {"twilight", {20}, raise_targets},
    {"nightfall", {1}, cut_pay},
    {"midnight", {1}, take_swaps},
    {"small_hours", {1}, raise_prices},
    {"darkest_hour", {15}, steepen_rooms},
};

constexpr std::size_t suffix_length = 4;

std::string tidied(std::string_view typed) {
  std::u32string text = utf8::decode(typed);
  std::erase_if(text, [](char32_t character) { return !utf8::is_printable(character); });
  text.erase(0, text.find_first_not_of(U' '));
  text.erase(text.find_last_not_of(U' ') + 1);
  for (char32_t& character : text)
    if (character >= U'a' && character <= U'z') character -= U'a' - U'A';
  return utf8::encode(text);
}

}  // namespace

std::span<const Globe> globes() { return globe_table; }
std::span<const Difficulty> difficulties() { return difficulty_table; }

Json Setup::to_json() const {
  Json json = Json::object({{"globe", globes()[globe].id}, {"difficulty", difficulty}, {"shelves", shelves}});
  if (!amulets.empty()) json.set("amulets", write_ids(amulets, orbita::amulets()));
  if (guardian != none) json.set("guardian", guardians()[guardian].id);
  return json;
}

Result<Setup> Setup::from_json(std::string_view seed, const Json& json) {
  if (seed.size() > max_seed_bytes)
    return failure("seed is longer than " + std::to_string(max_seed_bytes) + " bytes");
  Setup setup{.seed = std::string(seed)};
  const JsonReader reader(json);
  read_id(reader, "globe", setup.globe, globes());
  reader.read("difficulty", setup.difficulty, 1, std::ssize(difficulties()));
  reader.read("shelves", setup.shelves, 0, shelf_count);
  read_id(reader, "guardian", setup.guardian, guardians());
  const Globe& globe = globes()[setup.globe];
  Laws laws;
  if (globe.bend != nullptr) globe.bend(laws, globe.figures);
  const int given = std::ranges::count_if(globe.amulets, [](std::string_view id) { return !id.empty(); });
  setup.amulets = read_ids(reader, json, "amulets", orbita::amulets(), laws.slots - given);
  return reader.result().transform([&setup] { return setup; });
}

std::string run_code(const Setup& setup) {
  // A seed that itself ends like a suffix needs a true one after it.
  if (parse_run_code(setup.seed) == setup) return setup.seed;
  return setup.seed + "#" + std::to_string(setup.globe + 1) + std::to_string(setup.difficulty) +
         std::to_string(setup.shelves);
}

Result<Setup> parse_run_code(std::string_view typed) {
  Setup setup{.seed = tidied(typed)};
  const std::size_t length = setup.seed.size();
  if (length > suffix_length && setup.seed[length - suffix_length] == '#') {
    const auto digit = [&](int back) { return setup.seed[length - back] - '0'; };
    const bool valid = digit(3) >= 1 && digit(3) <= std::ssize(globes()) && digit(2) >= 1 &&
                       digit(2) <= std::ssize(difficulties()) && digit(1) >= 0 && digit(1) <= shelf_count;
    if (valid) setup = {setup.seed.substr(0, length - suffix_length), digit(3) - 1, digit(2), digit(1)};
  }
  if (setup.seed.empty()) return failure("the seed is blank");
  if (setup.seed.size() > Setup::max_seed_bytes) return failure("the seed is too long");
  return setup;
}

std::string seed_text(std::uint64_t entropy) {
  constexpr std::string_view signs = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  std::string text;
  for (int i = 0; i < 8; ++i, entropy /= signs.size()) text += signs[entropy % signs.size()];
  return text;
}

// Each day of the week has its globe.
Setup daily_setup(Date date) {
  return {.seed = "DAILY-" + date.text(), .globe = (date.weekday() - 1) % static_cast<int>(globes().size())};
}

}  // namespace qm::orbita
