#include "server/site.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

namespace qm::server {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_cached_bytes = 2 * Site::max_file_bytes;

struct Encoding {
  std::string_view name;
  const char* suffix;
};
// Best first.
constexpr Encoding encodings[] = {{"br", ".br"}, {"gzip", ".gz"}};

std::string content_type_of(const fs::path& name) {
  static const Fields types{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".wasm", "application/wasm"},
      {".webmanifest", "application/manifest+json"},
      {".woff2", "font/woff2"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
  };
  const auto type = types.find(name.extension().string());
  return type == types.end() ? "application/octet-stream" : type->second;
}

// tools/make_site.py names assets NAME.HASH.EXTENSION, so such a name never gets other contents.
bool is_named_by_contents(const fs::path& name) {
  constexpr std::size_t hash_digits = 12;
  const std::string hash = name.stem().extension();
  return hash.size() == 1 + hash_digits && hash.find_first_not_of("0123456789abcdef", 1) == hash.npos;
}

// From 0, refused, to 1.
double quality_of(std::string_view encoding, std::string_view accept_encoding) {
  double of_any = 0;
  const std::string header = lower_case(accept_encoding);
  for (const std::string_view choice : split(header, ',')) {
    const auto parts = split(choice, ';');
    if (parts.empty()) continue;
    double quality = 1;
    if (parts.back().starts_with("q="))
      std::from_chars(parts.back().begin() + 2, parts.back().end(), quality);
    if (parts.front() == encoding) return quality;
    if (parts.front() == "*") of_any = quality;
  }
  return of_any;
}

bool has_tag(std::string_view if_none_match, const std::string& tag) {
  return std::ranges::any_of(split(if_none_match, ','), [&](std::string_view held) {
    return held == "*" || held == tag || held == "W/" + tag;
  });
}

}  // namespace

Result<Site> Site::open(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_regular_file(folder / "index.html", error)) {
    return failure("there is no site in " + folder.string() +
                   "; build it with ./run build, or name it with --site");
  }
  return Site(fs::canonical(folder));
}

Response Site::serve(const Request& request) {
  const std::string name = request.path.ends_with('/') ? request.path + "index.html" : request.path;
  // This rules out ".." as well as hidden files.
  auto file = name.contains("/.") ? std::nullopt : load(name);
  if (!file) return not_found();

  Response response{.headers = {{"Content-Type", content_type_of(name)}, {"Vary", "Accept-Encoding"}}};
  double best_quality = 0;
  for (const auto& [encoding, suffix] : encodings) {
    const double quality = quality_of(encoding, request.header("accept-encoding"));
    if (auto packed = quality > best_quality ? load(name + suffix) : std::nullopt) {
      best_quality = quality;
      file = std::move(packed);
      response.headers["Content-Encoding"] = encoding;
    }
  }
  response.headers["ETag"] = file->tag;
  response.headers["Cache-Control"] =
      is_named_by_contents(name) ? "public, max-age=31536000, immutable" : "no-cache";
  if (has_tag(request.header("if-none-match"), file->tag)) {
    response.status = 304;
  } else {
    response.body = file->bytes;
  }
  return response;
}

std::optional<Site::File> Site::load(const std::string& name) {
  std::error_code error;
  const fs::path path = fs::canonical(root_.string() + name, error);
  if (error || std::ranges::mismatch(root_, path).in1 != root_.end()) return {};
  // This fails for all but regular files.
  const std::uintmax_t size = fs::file_size(path, error);
  if (error || size > max_file_bytes) return {};
  const auto modified = fs::last_write_time(path, error);
  if (const auto cached = cache_.find(path); cached != cache_.end()) {
    if (cached->second.modified == modified && cached->second.bytes->size() == size) return cached->second;
  }

  auto bytes = std::make_shared<std::string>(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes->data(), size)) return {};
  cached_bytes_ += size;
  if (cached_bytes_ > max_cached_bytes) {
    cache_.clear();
    cached_bytes_ = size;
  }
  return cache_[path] = {modified, '"' + std::to_string(std::hash<std::string>()(*bytes)) + '"', bytes};
}

}  // namespace qm::server
