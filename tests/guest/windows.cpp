// Starts sudoku-check on this console, interrupts it, and says which code page is left.
#include <windows.h>

#include <cstdio>

int main(int /*argc*/, char** argv) {
    constexpr UINT usual = 437;
    SetConsoleOutputCP(usual);

    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    HANDLE silent_input = nullptr;
    CreatePipe(&start.hStdInput, &silent_input, &inherited, 0);
    PROCESS_INFORMATION child{};
    if (CreateProcessA(argv[1], nullptr, nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child) == 0)
        return 1;
    for (int tries = 0; tries < 3000 && GetConsoleOutputCP() == usual; ++tries) Sleep(10);
    const UINT meanwhile = GetConsoleOutputCP();

    SetConsoleCtrlHandler(nullptr, TRUE);  // only the child ends
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    const bool has_ended = WaitForSingleObject(child.hProcess, 30'000) == WAIT_OBJECT_0;
    TerminateProcess(child.hProcess, 1);
    std::printf("%u, then %u\n", meanwhile, GetConsoleOutputCP());
    return has_ended && meanwhile == CP_UTF8 && GetConsoleOutputCP() == usual ? 0 : 1;
}
