#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cwchar>
#include <system_error>

#include "platform.hpp"

int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is a failed write, and is reported as one
    return run_command({argv + 1, argv + argc});
}

int platform::open_to_read(const std::string& path) { return open(path.c_str(), O_RDONLY); }

std::ptrdiff_t platform::read_some(int descriptor, char* bytes, std::size_t room) {
    return read(descriptor, bytes, room);
}

void platform::close_file(int descriptor) { close(descriptor); }

void platform::exit_at_once(int status) { _exit(status); }

bool platform::is_terminal(int descriptor) { return isatty(descriptor) != 0; }

std::size_t platform::size_of_character(std::string_view text) {
    std::mbstate_t state{};
    wchar_t code = 0;
    const std::size_t size = std::mbrtowc(&code, text.data(), text.size(), &state);
    return size > 1 && size <= text.size() && code <= 0x10FFFF ? size : 0;
}

std::function<void()> platform::start_thread(std::function<void()>& work) {
    const auto run = [](void* given) -> void* {
        (*static_cast<std::function<void()>*>(given))();
        return nullptr;
    };
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, stack_of_a_thread);
    pthread_t thread{};
    const int error = pthread_create(&thread, &settings, run, &work);
    pthread_attr_destroy(&settings);
    if (error != 0)
        throw std::system_error{error, std::generic_category(), "cannot start a thread"};
    return [thread] { pthread_join(thread, nullptr); };
}
