// On Windows the Node-API functions are looked up in the host when the addon loads. An import library would bind
// them to the name node.exe, and Bun, Deno, Electron or a renamed Node could not load the addon.
#ifdef _WIN32
#include <windows.h>

// The build defines NAPI_FUNCTIONS as EACH(name) for every function that the addon calls. The compiler makes each
// such call through a pointer with this name.
#define EACH(name) FARPROC __imp_##name;
NAPI_FUNCTIONS
#undef EACH

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, LPVOID reserved) {
  (void)reserved;
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  // A program that embeds Node has the functions in libnode.dll; any other exports them itself.
  HMODULE host = GetModuleHandleW(L"libnode.dll"), pinned;
  if (!host) host = GetModuleHandleW(NULL);
#define EACH(name) \
  if (!(__imp_##name = GetProcAddress(host, #name))) return FALSE;
  NAPI_FUNCTIONS
  // A worker that exits must not unmap code that the pool's threads are in.
  return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCWSTR)self,
                            &pinned);
}
#endif
