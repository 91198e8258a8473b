/* Three symbols that Rust's standard library expects of Microsoft's C runtime. */

/* Code that uses floating point refers to this, and never reads it. */
int _fltused;

/* A panic is a C++ exception, whose description points at the table of type_info. */
void *const table_of_type_info __asm__("\"??_7type_info@@6B@\"") = 0;

/* MinGW probes the stack in the same way, under another name. */
__asm__(".text; .global __chkstk; __chkstk: jmp ___chkstk_ms");
