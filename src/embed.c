/* Build tool: turns a file into a C array. Usage: embed NAME INPUT OUTPUT */
#include <stdio.h>

int main(int count, char **arguments) {
    FILE *input = count == 4 ? fopen(arguments[2], "rb") : NULL;
    if (!input)
        return 1;
    FILE *output = fopen(arguments[3], "w");
    if (!output) {
        fclose(input);
        return 1;
    }
    fprintf(output, "#include <stddef.h>\nconst unsigned char %s[] = {", arguments[1]);
    size_t size = 0;
    for (int byte; (byte = fgetc(input)) != EOF; size++)
        fprintf(output, "%s%d,", size % 32 ? "" : "\n", byte);
    fprintf(output, "0};\nconst size_t %s_size = %zu;\n", arguments[1], size);
    fclose(input);
    return fclose(output) != 0;
}
