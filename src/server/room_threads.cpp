#include "server/room_threads.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <limits>
#include <thread>

#include "server/websocket.hpp"

namespace qm::server {

namespace asio = boost::asio;

// The public functions may be called from any thread. All else happens on this one.
class RoomThreads::Thread {
 public:
  Thread(const Limits& limits, const Shard::Surroundings& surroundings)
      : limits_(limits),
        monitor_(surroundings.monitor),
        shard_(surroundings, [this](std::function<void()> task) { post(std::move(task)); }) {}

  void open(const Listing& room) {
    asio::post(context_, [this, room] {
      shard_.open(room);
      closed_ ? shard_.close() : set_alarm();
    });
  }

  void connect(const std::string& code, Upgrade upgrade) {
    SocketHooks hooks{.on_open =
                          [this, code, voice = upgrade.voice](std::unique_ptr<shooter::Link> link) {
                            voice ? shard_.admit_voice(code, std::move(link))
                                  : shard_.admit(code, std::move(link));
                            set_alarm();
                          },
                      .on_news =
                          [this, code, voice = upgrade.voice] {
                            if (voice) return shard_.attend_voice(code);
                            shard_.attend(code);
                            set_alarm();
                          }};
    asio::post(context_, [this, upgrade = std::move(upgrade), hooks = std::move(hooks)]() mutable {
      accept_websocket(context_, std::move(upgrade), limits_, monitor_, std::move(hooks));
    });
  }

  void close_idle(double seconds) {
    post([this, seconds] { shard_.close_idle(seconds); });
  }

  // The thread ends when its last socket has.
  void close() {
    asio::post(context_, [this] {
      closed_ = true;
      shard_.close();
      alarm_.cancel();
      staying_.reset();
    });
  }

 private:
  static constexpr double never = std::numeric_limits<double>::infinity();

  void post(std::function<void()> task) {
    asio::post(context_, [this, task = std::move(task)] {
      task();
      if (!closed_) set_alarm();
    });
  }

  // Waking too soon does no harm, so the alarm is only ever brought forward.
  void set_alarm() {
    if (shard_.next_due() >= alarm_at_) return;
    alarm_at_ = shard_.next_due();
    using Clock = asio::steady_timer::clock_type;
    alarm_.expires_at(
        Clock::time_point(std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(alarm_at_))));
    alarm_.async_wait([this](boost::system::error_code cancelled) {
      if (cancelled) return;
      alarm_at_ = never;
      shard_.run_due();
      set_alarm();
    });
  }

  Limits limits_;
  Monitor& monitor_;
  asio::io_context context_{1};
  asio::executor_work_guard<asio::io_context::executor_type> staying_{context_.get_executor()};
  asio::steady_timer alarm_{context_};
  double alarm_at_ = never;
  bool closed_ = false;
  Shard shard_;
  std::jthread thread_{[this] { context_.run(); }};
};

RoomThreads::RoomThreads(int count, const Limits& limits, const Shard::Surroundings& surroundings) {
  while (std::ssize(threads_) < count) threads_.push_back(std::make_unique<Thread>(limits, surroundings));
}

RoomThreads::~RoomThreads() { close(); }

void RoomThreads::open(const Listing& room) { threads_[room.thread]->open(room); }

void RoomThreads::connect(const Listing& room, Upgrade upgrade) {
  threads_[room.thread]->connect(room.code, std::move(upgrade));
}

void RoomThreads::close_idle(double seconds) {
  for (const auto& thread : threads_) thread->close_idle(seconds);
}

void RoomThreads::close() {
  for (const auto& thread : threads_) thread->close();
}

}  // namespace qm::server
