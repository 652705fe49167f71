#include "account/save_book.hpp"

#include "platform/storage.hpp"

namespace qm::account {

Revision Revision::in(const Json& json) {
  return {json["revision"].integer().value_or(0), json["at"].integer().value_or(0)};
}

void SaveBook::load() {
  std::string bytes = storage_.read(file_name).value_or("");
  if (bytes == known_) return;
  json_ = Json::parse(bytes).value_or(Json());
  known_ = std::move(bytes);
}

void SaveBook::open_for(const std::string& owner) {
  load();
  if (json_["owner"].text() != owner) json_ = Json::object({{"owner", owner}});
}

Agreement SaveBook::read(std::string_view game) {
  load();
  const Json& json = json_[game];
  return {.revision = Revision::in(json),
          .print = std::string(json["print"].text().value_or("")),
          .sent = std::string(json["sent"].text().value_or("")),
          .careful = json["careful"].boolean().value_or(false),
          .sent_carefully = json["sent_carefully"].boolean().value_or(false),
          .owes = json["owes"].boolean().value_or(false),
          .played = json["played"].integer().value_or(0)};
}

void SaveBook::write(std::string_view game, const Agreement& agreement, bool lasting) {
  if (!json_["owner"].text()) return;
  json_.set(game, Json::object({{"revision", agreement.revision.number},
                                {"at", agreement.revision.at},
                                {"print", agreement.print},
                                {"sent", agreement.sent},
                                {"careful", agreement.careful},
                                {"sent_carefully", agreement.sent_carefully},
                                {"owes", agreement.owes},
                                {"played", agreement.played}}));
  std::string bytes = json_.dump() + '\n';
  if (lasting && bytes != known_ && storage_.write(file_name, bytes)) known_ = std::move(bytes);
}

}  // namespace qm::account
