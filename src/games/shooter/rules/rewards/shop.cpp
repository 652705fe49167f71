#include "games/shooter/rules/rewards/shop.hpp"

namespace qm::shooter {
namespace {

using enum WearSlot;

constexpr Item piece(std::string_view id, WearSlot slot, int price) {
  return {id, ItemKind::piece, price, slot};
}

constexpr Item costume(std::string_view id, int price) { return {id, ItemKind::costume, price}; }

// clang-format off
constexpr std::array pieces{
    piece("party_hat", head, 40),
    piece("cooking_pot", head, 90),
    piece("cowboy_hat", head, 150),
    piece("propeller_cap", head, 180),
    piece("fruit_turban", head, 240),
    piece("crown", head, 300),
    piece("clown_nose", face, 40),
    piece("eye_patch", face, 70),
    piece("heart_glasses", face, 120),
    piece("carnival_mask", face, 200),
    piece("cowbell", neck, 50),
    piece("sausage_string", neck, 110),
    piece("feather_boa", neck, 160),
    piece("gold_medal", neck, 220),
    piece("barbecue_apron", body, 100),
    piece("barrel", body, 170),
    piece("accordion", body, 260),
    piece("angel_wings", body, 300),
    piece("tool_belt", waist, 80),
    piece("tutu", waist, 130),
    piece("rodeo_buckle", waist, 160),
    piece("duck_float", waist, 250),
    piece("oven_mitts", hands, 60),
    piece("lucky_ribbons", hands, 40),
    piece("boxing_gloves", hands, 150),
    piece("crab_claws", hands, 230),
    piece("flip_flops", feet, 40),
    piece("flippers", feet, 110),
    piece("cowboy_boots", feet, 170),
    piece("roller_skates", feet, 240),
};

constexpr std::array costumes{
    costume("chef", 550),
    costume("scarecrow", 600),
    costume("corn_cob", 700),
    costume("pirate", 800),
    costume("frevo", 900),
    costume("capybara", 1000),
    costume("tin_robot", 1200),
    costume("golden", 1500),
};
// clang-format on

constexpr auto items = [] {
  std::array<Item, pieces.size() + costumes.size() + dances.size() - free_dance_count> all;
  auto next = std::ranges::copy(costumes, std::ranges::copy(pieces, all.begin()).out).out;
  for (const Dance& dance : std::span(dances).subspan(free_dance_count))
    *next++ = {dance.id, ItemKind::dance, dance.price};
  return all;
}();

bool is_sold_as(std::string_view id, ItemKind kind) {
  const Item* item = find_item(id);
  return item != nullptr && item->kind == kind;
}

Result<> read_pieces(const Json& json, Pieces& worn) {
  if (!json.is_object()) return failure("pieces must be an object");
  for (const auto& [key, value] : json.members()) {
    const int slot = std::ranges::find(wear_slot_ids, key) - wear_slot_ids.begin();
    if (slot == wear_slot_count) return failure("pieces names a slot that does not exist");
    const Item* item = find_item(value.text().value_or(""));
    const bool fits =
        item != nullptr && item->kind == ItemKind::piece && item->slot == static_cast<WearSlot>(slot);
    if (!fits && !value.is_null()) return failure("pieces." + key + " is not a piece for that slot");
    worn[slot] = fits ? number_of(*item) : 0;
  }
  return {};
}

}  // namespace

Json Item::to_json() const {
  Json json = Json::object({{"id", id}, {"kind", item_kind_ids[std::to_underlying(kind)]}, {"price", price}});
  if (kind == ItemKind::piece) json.set("slot", wear_slot_ids[std::to_underlying(slot)]);
  return json;
}

std::span<const Item> shop_items() { return items; }

const Item* find_item(std::string_view id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? nullptr : &*found;
}

const Item* piece_numbered(int number) {
  return number >= 1 && number <= std::ssize(pieces) ? &items[number - 1] : nullptr;
}

std::uint8_t number_of(const Item& piece) { return &piece - items.data() + 1; }

Json look_to_json(const Attire& look) {
  Json worn = Json::object();
  for (int slot = 0; slot < wear_slot_count; ++slot) {
    const Item* item = piece_numbered(look.pieces[slot]);
    worn.set(wear_slot_ids[slot], item != nullptr ? Json(item->id) : Json());
  }
  return Json::object({{"skin", look.skin}, {"pieces", worn}, {"dance", look.dance}});
}

Result<Attire> look_from_json(const Json& json, Attire look) {
  if (!json["skin"].is_null()) {
    look.skin = json["skin"].text().value_or("");
    if (std::ranges::find(skin_ids, look.skin) == skin_ids.end() && !is_sold_as(look.skin, ItemKind::costume))
      return failure("skin is not a skin or a costume");
  }
  if (!json["dance"].is_null()) {
    look.dance = json["dance"].text().value_or("");
    if (dances[dance_index(look.dance)].id != look.dance) return failure("dance is not a dance");
  }
  if (!json["pieces"].is_null()) {
    if (const Result<> read = read_pieces(json["pieces"], look.pieces); !read) return failure(read.error());
  }
  return look;
}

}  // namespace qm::shooter
