/* Starts the bundled Python on start.py. Workers need it to be python.exe that runs.
   Built twice: for the console, and with -DAPP for no window. */
#include <windows.h>
#include <shlwapi.h>
#include <stdio.h>

#define ROOM 32768
#ifdef APP
#define MODE L"app"
#define FLAGS CREATE_NO_WINDOW
#else
#define MODE L"command"
#define FLAGS 0
#endif

/* Ctrl-C reaches Python too, and only Python should act on it. */
static BOOL WINAPI leave_to_python(DWORD event) { return TRUE; }

int wmain(void) {
  static wchar_t folder[ROOM], command[ROOM];
  GetModuleFileNameW(NULL, folder, ROOM);
  *wcsrchr(folder, L'\\') = 0;
  int length = _snwprintf(command, ROOM - 1, L"\"%ls\\runtime\\python.exe\" \"%ls\\runtime\\start.py\" %ls %ls",
                          folder, folder, MODE, PathGetArgsW(GetCommandLineW()));
  STARTUPINFOW startup = {sizeof startup};
  PROCESS_INFORMATION python;
  SetConsoleCtrlHandler(leave_to_python, TRUE);

  /* Whatever ends the launcher ends Python, but not a browser that Python opened. */
  HANDLE job = CreateJobObjectW(NULL, NULL);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

  if (length < 0 ||
      !CreateProcessW(NULL, command, NULL, NULL, TRUE, FLAGS, NULL, NULL, &startup, &python)) {
    const wchar_t *words = L"dotgrid cannot start. Unpack the whole zip first, or install it again.";
#ifdef APP
    MessageBoxW(NULL, words, L"dotgrid", MB_ICONERROR);
#else
    fwprintf(stderr, L"%ls\n", words);
#endif
    return 2;
  }
  AssignProcessToJobObject(job, python.hProcess);
  DWORD code = 2;
  WaitForSingleObject(python.hProcess, INFINITE);
  GetExitCodeProcess(python.hProcess, &code);
  return code;
}
