#include "lab/screens/account_scripts.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

template <int Days>
farm::Story farm_after() {
  return farm_when([](const farm::Story& story) { return story.state().days == Days; });
}

void sign_up(Rig& rig) {
  rig.server().on("POST /api/auth/", [](const PretendRequest&) { return error_reply(409, "nick_taken"); });
  rig.start();
  for (const char* control : {"account", "tab.sign_up"}) rig.activate(control);
  type_into(rig, "nick", "Dona Benta");
  type_into(rig, "password", pretend_password);
  rig.activate("submit");
}

void conflict(Rig& rig) {
  rig.sign_in("Dona Benta", 1340);
  PretendSaves& saves = serve_accounts(rig);
  store_farm(rig, farm_after<2>());
  rig.store(shooter::game_id, seasoned_shooter().to_json());
  save_elsewhere(rig, saves, "farm", farm::Career{farm_after<6>()}.to_json());
  saves["shooter"].kept = Json::object();
  rig.start();
}

void after_conflict(Rig& rig, std::initializer_list<const char*> controls) {
  conflict(rig);
  rig.activate("later");
  for (const char* control : controls) rig.activate(control);
}

void keys(Rig& rig) {
  using platform::PadButton;
  rig.start();
  rig.press(PadButton::left_stick);
  rig.account().ask_to_sign_in();
  rig.wait(0.5);
  for (const PadButton button :
       {PadButton::south, PadButton::down, PadButton::south, PadButton::right, PadButton::south})
    rig.press(button);
}

}  // namespace

std::vector<Scene> account_scenes() {
  // clang-format off
  return {
      {"fair-account-sign-in", "account.sign_in", [](Rig& rig) { rig.start({.home_server = "http://192.168.0.12:8124"}); rig.activate("account"); }},
      {"fair-account-sign-up", "account.sign_in", sign_up},
      {"fair-account-server", "account.server", [](Rig& rig) {
         rig.start();
         rig.account().set_linked_server("https://quermesse.do-vizinho.example");
         rig.activate("account");
       }},
      {"fair-account-keys", "keys", keys},
      {"fair-account-conflict", "account.choice", conflict},
      {"fair-account-page", "account.page", [](Rig& rig) { after_conflict(rig, {"account"}); }},
      {"fair-account-password", "account.password", [](Rig& rig) { after_conflict(rig, {"account", "password"}); }},
      {"fair-account-delete", "account.erase", [](Rig& rig) { after_conflict(rig, {"account", "erase"}); }},
  };
  // clang-format on
}

}  // namespace qm::lab
