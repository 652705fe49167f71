// Paints the app's icons for the site and the packages, as the build's step before them.
#include <cstdio>
#include <string>

#include "platform/desktop/app_icon.hpp"
#include "platform/desktop/cairo_surface.hpp"
#include "platform/desktop/files.hpp"
#include "platform/gl.hpp"

int main(int argc, char** argv) {
  using namespace qm::platform;
  if (argc != 2) {
    std::fputs("Usage: quermesse-icons FOLDER\n", stderr);
    return 2;
  }
  struct Icon {
    const char* name;
    int side;
    bool bleeds;
  };
  FolderStorage folder(argv[1]);
  const Gl unused;
  const auto surface = CairoSurface::make(unused);
  for (const auto& [name, side, bleeds] :
       {Icon{"icon-64", 64, false}, Icon{"icon-192", 192, false}, Icon{"icon-512", 512, false},
        Icon{"bleeding-180", 180, true}, Icon{"bleeding-512", 512, true}}) {
    paint_app_icon(*surface, side, bleeds);
    const qm::Result<> written = folder.write(std::string(name) + ".png", surface->png());
    if (!written) {
      std::fprintf(stderr, "quermesse-icons: %s\n", written.error().c_str());
      return 1;
    }
  }
}
