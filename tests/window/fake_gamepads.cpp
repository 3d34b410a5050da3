// Preloaded into a program, this stands in for libudev and answers the joystick ioctls, so that
// each FIFO $FAKE_GAMEPADS/js0 to js7 is a gamepad to SFML. Making one plugs it in, removing it
// unplugs it, and the js_event records written to it are its input.

#include <dlfcn.h>
#include <linux/joystick.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>
#include <string_view>

namespace {

using Device = std::string; // Its path.

struct Bus {
    std::string folder =
        std::getenv("FAKE_GAMEPADS"); // NOLINT(clang-analyzer-cplusplus.StringChecker)
    std::array<Device, 8> devices;
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);

    Bus() {
        for (std::size_t index = 0; index < devices.size(); ++index) {
            devices[index] = folder + "/js" + std::to_string(index);
        }
        inotify_add_watch(watch, folder.c_str(), IN_CREATE | IN_DELETE);
    }
};

Bus& bus() {
    static Bus& only = *new Bus; // SFML still uses it while statics are being destroyed.
    return only;
}

Device* first_plugged_in(Device* from) {
    for (; from != bus().devices.end(); ++from) {
        if (access(from->c_str(), F_OK) == 0) {
            return from;
        }
    }
    return nullptr;
}

enum class Kind : char { other_file, gamepad, unplugged_gamepad };

Kind kind_of(int file) {
    struct stat status{};
    std::error_code error;
    if (fstat(file, &status) != 0 || !S_ISFIFO(status.st_mode) ||
        !std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file), error)
             .native()
             .starts_with(bus().folder)) {
        return Kind::other_file;
    }
    return status.st_nlink > 0 ? Kind::gamepad : Kind::unplugged_gamepad;
}

/// The axes and buttons of an Xbox 360 pad.
int answer(unsigned long request, void* result) {
    constexpr std::array<unsigned char, 8> axes{ABS_X,  ABS_Y,  ABS_Z,     ABS_RX,
                                                ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
    constexpr char buttons = 17;
    if (request == JSIOCGAXES || request == JSIOCGBUTTONS) {
        *static_cast<char*>(result) = request == JSIOCGAXES ? char{axes.size()} : buttons;
    } else if (request == JSIOCGAXMAP) {
        std::memcpy(result, axes.data(), axes.size());
    } else {
        std::strncpy(static_cast<char*>(result), "Fake pad", _IOC_SIZE(request));
    }
    return 0;
}

} // namespace

// NOLINTBEGIN(readability-named-parameter, readability-inconsistent-declaration-parameter-name)
extern "C" {

void* udev_new() {
    return &bus();
}
void* udev_unref(void*) {
    return nullptr;
}

void* udev_monitor_new_from_netlink(void*, const char*) {
    return &bus();
}
int udev_monitor_filter_add_match_subsystem_devtype(void*, const char*, const char*) {
    return 0;
}
int udev_monitor_enable_receiving(void*) {
    return 0;
}
int udev_monitor_get_fd(void*) {
    return bus().watch;
}
void* udev_monitor_unref(void*) {
    return nullptr;
}

// Given no device, SFML scans them all again, which is all that hot-plugging needs.
void* udev_monitor_receive_device(void*) {
    std::array<char, 4096> events{};
    while (read(bus().watch, events.data(), events.size()) > 0) {
    }
    return nullptr;
}

void* udev_enumerate_new(void*) {
    return &bus();
}
int udev_enumerate_add_match_subsystem(void*, const char*) {
    return 0;
}
int udev_enumerate_scan_devices(void*) {
    return 0;
}
void* udev_enumerate_get_list_entry(void*) {
    return first_plugged_in(bus().devices.data());
}
void* udev_enumerate_unref(void*) {
    return nullptr;
}
void* udev_list_entry_get_next(Device* device) {
    return first_plugged_in(device + 1);
}
const char* udev_list_entry_get_name(Device* device) {
    return device->c_str();
}

void* udev_device_new_from_syspath(void*, const char* path) {
    return &bus().devices.at(static_cast<std::size_t>(std::string_view{path}.back() - '0'));
}
const char* udev_device_get_devnode(Device* device) {
    return device->c_str();
}
const char* udev_device_get_syspath(Device* device) {
    return device->c_str();
}
const char* udev_device_get_action(Device*) {
    return nullptr;
}
const char* udev_device_get_property_value(Device*, const char* key) {
    return std::string_view{key} == "ID_INPUT_JOYSTICK" || std::string_view{key}.ends_with("_ID")
               ? "1"
               : nullptr;
}
void* udev_device_get_parent_with_subsystem_devtype(Device*, const char*, const char*) {
    return nullptr;
}
const char* udev_device_get_sysattr_value(Device*, const char*) {
    return nullptr;
}
void* udev_device_unref(void*) {
    return nullptr;
}

int ioctl(int file, unsigned long request, ...) {
    static const auto real =
        reinterpret_cast<int (*)(int, unsigned long, ...)>(dlsym(RTLD_NEXT, "ioctl"));
    std::va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    return _IOC_TYPE(request) == 'j' && kind_of(file) != Kind::other_file
               ? answer(request, argument)
               : real(file, request, argument);
}

ssize_t read(int file, void* buffer, size_t size) {
    static const auto real =
        reinterpret_cast<ssize_t (*)(int, void*, size_t)>(dlsym(RTLD_NEXT, "read"));
    if (size == sizeof(js_event) && kind_of(file) == Kind::unplugged_gamepad) {
        errno = ENODEV;
        return -1;
    }
    return real(file, buffer, size);
}

} // extern "C"
// NOLINTEND(readability-named-parameter, readability-inconsistent-declaration-parameter-name)
