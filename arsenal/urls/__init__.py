from arsenal.urls import editor, files, public

app_name = "arsenal"
urlpatterns = [
    *editor.urlpatterns,
    *files.urlpatterns,
    *public.urlpatterns,
]
