#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "platform.hpp"

#if defined(__MINGW32__)
int _dowildcard = -1;  // NOLINT: asks the run-time library to expand *.txt, as no shell here does
#endif

namespace {

std::string as_utf8(const wchar_t* text) {
    const auto convert = [&](char* bytes, int room) {
        return WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, room, nullptr, nullptr);
    };
    const int size = convert(nullptr, 0);  // with its NUL
    std::string bytes(static_cast<std::size_t>(size - 1), '\0');
    convert(bytes.data(), size);
    return bytes;
}

// The console outlives the program, so every way out puts its code page back.
UINT usual_code_page = 0;

BOOL WINAPI restore_console(DWORD /*event*/) {
    SetConsoleOutputCP(usual_code_page);
    return FALSE;  // so that Ctrl-C still ends the program
}

DWORD WINAPI run_work(void* work) {
    (*static_cast<std::function<void()>*>(work))();
    return 0;
}

}  // namespace

int wmain(int argc, wchar_t** argv) {  // NOLINT(misc-use-internal-linkage)
    // As text, a file would end at its first Ctrl-Z.
    for (const int descriptor :
         {platform::standard_input, platform::standard_output, platform::standard_error})
        _setmode(descriptor, _O_BINARY);
    std::vector<std::string> arguments;
    for (int nth = 1; nth < argc; ++nth) arguments.push_back(as_utf8(argv[nth]));

    usual_code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(restore_console, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    const int status = run_command(arguments);
    restore_console(0);
    return status;
}

void platform::exit_at_once(int status) {
    restore_console(0);
    _exit(status);
}

int platform::open_to_read(const std::string& path) {
    const std::filesystem::path name{std::u8string{path.begin(), path.end()}};
    if (std::error_code ignored; std::filesystem::is_directory(name, ignored)) {
        errno = EISDIR;  // Windows would say that permission is denied
        return -1;
    }
    return _wopen(name.c_str(), _O_RDONLY | _O_BINARY);
}

std::ptrdiff_t platform::read_some(int descriptor, char* bytes, std::size_t room) {
    return _read(descriptor, bytes, static_cast<unsigned>(room));
}

void platform::close_file(int descriptor) { _close(descriptor); }

bool platform::is_terminal(int descriptor) {
    auto* const console =
        GetStdHandle(descriptor == standard_output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::size_t platform::size_of_character(std::string_view text) {
    for (int size = 2; size <= 4 && std::cmp_less_equal(size, text.size()); ++size) {
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, &text.front(), size, nullptr, 0) !=
            0)
            return static_cast<std::size_t>(size);
    }
    return 0;
}

std::function<void()> platform::start_thread(std::function<void()>& work) {
    auto* const thread = CreateThread(nullptr, stack_of_a_thread, run_work, &work,
                                      STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    if (thread == nullptr) {
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category(),
                                "cannot start a thread"};
    }
    return [thread] {
        WaitForSingleObject(thread, INFINITE);
        CloseHandle(thread);
    };
}
