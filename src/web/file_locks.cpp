// Emscripten's own flock() always succeeds. This one takes its place, so that a `Claim` keeps one
// tab from another's unsaved work.

#include <emscripten/val.h>
#include <sys/file.h>

#include <cerrno>

extern "C" int flock(int descriptor, int operation) {
    // Only one tab runs at a time, so a lock that is worth waiting for is always free.
    const bool waits = (operation & LOCK_NB) == 0;
    if (waits || emscripten::val::module_property("tryLock")(descriptor).as<bool>()) {
        return 0;
    }
    errno = EWOULDBLOCK;
    return -1;
}
