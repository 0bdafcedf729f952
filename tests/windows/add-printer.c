/* add-printer PPD FILE: makes the default printer one that writes PostScript to FILE. */

#include <windows.h>

int
main (int argc, char **argv)
{
  char name[] = "Test printer", program[] = "wineps.drv", type[] = "RAW", processor[] = "WinPrint";

  if (argc != 3)
    return 2;

  DRIVER_INFO_3A driver = {
    .cVersion = 3,
    .pName = name,
    .pDriverPath = program,
    .pConfigFile = program,
    .pDataFile = argv[1],
    .pDefaultDataType = type,
  };
  PRINTER_INFO_2A printer = {
    .pPrinterName = name,
    .pDriverName = name,
    .pPortName = argv[2],
    .pPrintProcessor = processor,
    .pDatatype = type,
  };

  return !(
      AddPrinterDriverExA (NULL, 3, (BYTE *) &driver, APD_COPY_ALL_FILES | APD_COPY_FROM_DIRECTORY)
      && AddPrinterA (NULL, 2, (BYTE *) &printer) != NULL && SetDefaultPrinterA (name));
}
