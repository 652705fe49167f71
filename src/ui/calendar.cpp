#include "ui/calendar.hpp"

#include "platform/platform.hpp"

namespace qm::ui {

Date today(const Ui& ui) { return brasilia_date(ui.platform.unix_seconds()); }

std::string date_text(const Translator& tr, Date date) {
  const std::string iso = date.text();
  return tr("common.date", {{"year", iso.substr(0, 4)},
                            {"month", tr.entry("common.month", iso.substr(5, 2), "in_date")},
                            {"day", iso.substr(8, 2)}});
}

std::string countdown_text(const Ui& ui) {
  const int minutes = (seconds_until_brasilia_midnight(ui.platform.unix_seconds()) + 59) / 60;
  return ui.tr("common.next_daily", {{"hours", ui.tr.amount(std::floor(minutes / 60.0))},
                                     {"minutes", ui.tr.amount(minutes % 60)}});
}

}  // namespace qm::ui
