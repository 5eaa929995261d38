/* The main function of every C test program. */
#include "support.h"

static ARRAY(struct CMUnitTest) tests;

void register_test(const char *name, CMUnitTestFunction test) {
    PUSH(tests, (struct CMUnitTest){.name = name, .test_func = test});
}

int main(void) {
    return tests.count == 0 ||
           _cmocka_run_group_tests("tests", tests.items, tests.count, NULL, NULL) != 0;
}
