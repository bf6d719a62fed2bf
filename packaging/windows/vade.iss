; Installs for one user, so it needs no administrator. Removing it leaves the library and models.
[Setup]
AppId=Vade
AppName=Vade
AppVersion={#Version}
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
DefaultDirName={autopf}\Vade
DisableProgramGroupPage=yes
LicenseFile=..\..\LICENSE
PrivilegesRequired=lowest
SolidCompression=yes
UninstallDisplayIcon={app}\Vade.exe
WizardStyle=modern

[InstallDelete]
; An older release's libraries must not be loaded by this one.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\..\dist\Vade\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Vade"; Filename: "{app}\Vade.exe"

[Run]
Filename: "{app}\Vade.exe"; Description: "Open Vade"; Flags: postinstall nowait skipifsilent
